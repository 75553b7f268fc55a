import { currentFolder } from '@crewline/identity';
import { toBusError } from '@crewline/protocol/wire';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import { changesView } from '../views/changes.ts';

export function addChangesCommand(program: CrewlineCommand, session: Session): void {
  program
    .command('changes')
    .description("list who has changed which file and not committed it, and where two agents' changes meet")
    .argument('[target]', 'only this agent or group')
    .option('--project <name>', "another project's, as the operator")
    .examples('changes', 'changes ada --json')
    .action(async (target: string | undefined, { project }: { project?: string }) => {
      await refresh(session);
      const listed = await session.bus.changes({ target, project });
      await session.output.show(listed, () => changesView(listed));
    });
}

/** The bus knows what each machine last said. This machine can look again. */
async function refresh({ env, bus, output }: Session): Promise<void> {
  const folder = currentFolder();
  try {
    if (folder !== undefined) await (await import('../worktrees/index.ts')).refreshChanges(env, bus, folder);
  } catch (error) {
    await output.note(`crewline: This list may be out of date. ${toBusError(error).message}`);
  }
}
