import { harnessNames } from '@crewline/harness';
import { Option } from 'commander';
import { oneOf } from '../input/options.ts';
import { ownInstallation } from '../installation.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import type { SetupOptions } from '../setup/run-setup.ts';

export function addSetupCommand(program: CrewlineCommand, session: Session): void {
  program
    .command('setup')
    .description('connect your coding agents; run again, say which of them work')
    .argument('[harness...]', `${oneOf(harnessNames)} (default: those that are found)`)
    .option('-y, --yes', 'make the change without asking')
    .option('--dry-run', 'only show the change')
    .addOption(new Option('--remove', 'take out what set-up added').conflicts(['optIn', 'answers']))
    .option('--opt-in', 'let only the projects take part that "crewline on" names')
    .option('--no-opt-in', 'let every project take part again, unless "crewline off" names it')
    .option('--answers', 'let "crewline answer" answer your agents\' prompts')
    .option('--no-answers', 'leave prompts to their own terminals again')
    .examples('setup', 'setup claude codex --yes', 'setup --opt-in', 'setup --answers', 'setup --remove')
    .action(async (names: string[], options: SetupOptions) => {
      const { runSetup } = await import('../setup/run-setup.ts');
      await runSetup(session, ownInstallation(), names, options);
    });
}
