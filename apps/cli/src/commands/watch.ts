import { wholeNumber } from '../input/options.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import { eventLine } from '../views/events.ts';

export function addWatchCommand(program: CrewlineCommand, session: Session): void {
  program
    .command('watch')
    .description('follow the journal: joins, messages and receipts as they happen')
    .option(
      '--after <position>',
      'go on from this position; 0 replays everything, unless the bus has been pruned',
      wholeNumber,
    )
    .examples('watch', 'watch --after 0 --json')
    .action(async (options: { after?: number }) => {
      const { bus, output } = session;
      const after = options.after ?? (await bus.journal({})).position;
      const events = bus.events({ after }, { signal: session.untilInterrupted() });
      await output.follow(events, eventLine, `Following the journal after position ${after}. Ctrl-C stops.`);
    });
}
