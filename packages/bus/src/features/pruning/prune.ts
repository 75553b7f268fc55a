import { parseDuration, type Output, type ParsedInput } from '@crewline/protocol';
import { requireOperator } from '../../core/access/require-human.ts';
import type { Call, Runtime } from '../../core/runtime.ts';
import { toTime } from '../../engine/clock.ts';
import { pruneJournal } from './prune-journal.ts';
import { pruneMail } from './prune-mail.ts';
import { pruneTombstones } from './prune-tombstones.ts';
import { pruneTasks, pruneVaultCommands } from './prune-work.ts';
import type { Run } from './sweep.ts';

export async function prune(
  runtime: Runtime,
  { olderThan, dryRun }: ParsedInput<'prune'>,
  { caller, signal }: Call,
): Promise<Output<'prune'>> {
  await requireOperator(runtime.view, caller, 'prune the bus');
  return pruneOld({ runtime, cutoff: runtime.clock.now() - parseDuration(olderThan), dryRun, signal });
}

/** Every page leaves a sound bus, so a run can be cut short, repeated, or made beside another. */
export async function pruneOld(run: Run): Promise<Output<'prune'>> {
  const mail = await pruneMail(run);
  const tasks = await pruneTasks(run, mail);
  const commands = await pruneVaultCommands(run);
  const events = await pruneJournal(run);
  const keys = await pruneTombstones(run, 'requestKeys');
  await pruneTombstones(run, 'prunedIds');
  return {
    before: toTime(run.cutoff),
    dryRun: run.dryRun,
    pruned: {
      messages: mail.dropped,
      tasks: tasks.dropped,
      vaultCommands: commands.dropped,
      events: mail.dropped + events.dropped,
      keys,
    },
    kept: { messages: mail.kept, tasks: tasks.kept },
  };
}
