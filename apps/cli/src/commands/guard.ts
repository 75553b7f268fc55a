import { checkCommit } from '../guard/check-commit.ts';
import { ownInstallation } from '../installation.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';

export function addGuardCommands(program: CrewlineCommand, session: Session): void {
  const guard = program
    .command('guard')
    .description('stop commits of files that another agent has reserved')
    .examples('guard install', 'guard check');

  guard
    .command('install')
    .description("add the check to this repository's pre-commit hook, beside what is there")
    .option('--remove', 'take it out again')
    .examples('guard install', 'guard install --remove')
    .action(async ({ remove = false }: { remove?: boolean }) => {
      const { installGuard, removeGuard } = await import('../guard/install-guard.ts');
      await (remove ? removeGuard(session) : installGuard(session, ownInstallation()));
    });

  guard
    .command('check')
    .description('check the staged files, as the hook does; exits 5 if the commit should stop')
    .examples('guard check', 'guard check --as ada --json')
    .action(() => checkCommit(session));
}
