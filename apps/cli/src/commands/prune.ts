import type { Output } from '@crewline/protocol/wire';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import { count } from '../views/lists.ts';

export function addPruneCommand(program: CrewlineCommand, session: Session): void {
  program
    .command('prune')
    .description('drop old mail, finished tasks and events; never what is open or awaited')
    .requiredOption('--older-than <duration>', 'counted from when a thing last changed')
    .option('--dry-run', 'only count')
    .examples('prune --older-than 90d --dry-run', 'prune --older-than 90d')
    .action(async (options: { olderThan: string; dryRun?: boolean }) => {
      const { bus, output } = session;
      const report = await output.whileWaiting(options.dryRun ? 'Counting' : 'Pruning', bus.prune(options));
      await output.show(report, () => sentencesOf(report));
    });
}

function sentencesOf({ before, dryRun, pruned, kept }: Output<'prune'>): string[] {
  const { messages, tasks, vaultCommands, events } = pruned;
  const dropped = `${count(messages, 'message')}, ${count(tasks, 'task')}, ${count(vaultCommands, 'vault command')} and ${count(events, 'event')}`;
  const staying = `Of that age, unfinished or still needed, and so kept: ${count(kept.messages, 'message')} and ${count(kept.tasks, 'task')}.`;
  return [
    `${dryRun ? 'This would prune' : 'Pruned'} ${dropped} from before ${before}.`,
    ...(pruned.keys > 0 ? [`That includes ${count(pruned.keys, 'idempotency key')}.`] : []),
    ...(kept.messages + kept.tasks > 0 ? [staying] : []),
  ];
}
