import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';

export function addNotifyCommand(program: CrewlineCommand, session: Session): void {
  program
    .command('notify')
    .description('send a test to each destination under notifications in config.json')
    .option('-f, --follow', "send no test, and keep telling them what needs you on a team's bus")
    .examples('notify', 'notify --follow')
    .action(async ({ follow }: { follow?: boolean }) => {
      const { followNeeds, testDestinations } = await import('../notify/index.ts');
      await (follow ? followNeeds(session) : testDestinations(session));
    });
}
