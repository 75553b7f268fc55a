import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';

export function addLandCommand(program: CrewlineCommand, session: Session): void {
  program
    .command('land')
    .description("merge each task that waits to land, if the project's check passes; exits 1 if one is held up")
    .option('-f, --follow', 'go on, and land each task as it arrives')
    .examples('land', 'land --follow')
    .action(async ({ follow = false }: { follow?: boolean }) =>
      (await import('../worktrees/index.ts')).land(session, follow),
    );
}
