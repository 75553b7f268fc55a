import { BusError, quote, type JournalEntry } from '@crewline/protocol';
import type { StoreReader } from '@crewline/store';
import { hasGap } from '../../engine/journal.ts';
import type { View } from '../../engine/view.ts';

/** For a retry or a file, which must neither store the message again nor be told that it never was stored. */
export async function refusePrunedMessage(view: View, id: string): Promise<void> {
  if (!(await view.read((store) => store.wasPruned(id)))) return;
  throw new BusError(
    'pruned',
    `The message ${quote(id)} was stored before and has since been pruned, so it was not stored again. If it is still needed, send it as a new message.`,
    { id },
  );
}

/** Asked after the read, so that a prune in between cannot pass unseen. */
export async function refusePrunedPast(
  store: StoreReader,
  after: number,
  entries: readonly JournalEntry[],
): Promise<void> {
  if (!hasGap(after, entries)) return;
  const { prunedUpTo } = await store.readPruningMarks();
  if (prunedUpTo <= after) return;
  throw new BusError(
    'pruned',
    `The journal has been pruned up to position ${prunedUpTo}, so events after ${after} are missing. Go on after ${prunedUpTo}.`,
    { after, prunedUpTo },
  );
}
