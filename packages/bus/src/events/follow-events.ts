import { BusError, type JournalEntry, type Output, type ParsedInput } from '@crewline/protocol';
import type { Audience } from '@crewline/store';
import { identify } from '../agents/actor.ts';
import { agentOfToken } from '../agents/tokens.ts';
import { JOURNAL_PAGE } from '../engine/journal.ts';
import type { Call, Runtime } from '../engine/runtime.ts';
import { admits, audienceOf } from '../mail/visibility.ts';

export async function journal({ view, store }: Runtime, _input: unknown, { caller }: Call): Promise<Output<'journal'>> {
  await agentOfToken(view, caller);
  return { position: await store.lastPosition() };
}

/** Reads from the store at its consumer's pace, so a slow one costs no memory and misses nothing. */
export async function* events(
  runtime: Runtime,
  { after }: ParsedInput<'events'>,
  { caller, signal }: Call,
): AsyncIterable<JournalEntry> {
  const { view, store } = runtime;
  const audience = await audienceOf(view, await identify(view, caller));
  const latest = await store.lastPosition();
  let position = after ?? latest;
  if (position > latest) {
    throw new BusError(
      'invalid_input',
      `The journal ends at ${latest}, so position ${position} is not from this bus as it is now. Follow it from its end.`,
      { field: 'after', latest },
    );
  }

  let entries: JournalEntry[] = [];
  const hasMore = async (): Promise<boolean> => (entries = await store.readJournal(position, JOURNAL_PAGE)).length > 0;
  while (!signal?.aborted && (await runtime.journal.until('any', hasMore, { signal }))) {
    for (const entry of entries) {
      position = entry.position;
      if (isVisible(entry, audience)) yield entry;
    }
  }
}

function isVisible(entry: JournalEntry, audience: Audience | undefined): boolean {
  if (!('projects' in entry)) return true;
  return admits(audience, partiesOf(entry), entry.projects);
}

function partiesOf(entry: JournalEntry): string[] {
  if ('from' in entry) return [entry.from, ...('to' in entry ? entry.to : [entry.alias])];
  if ('task' in entry) return [entry.creator, entry.target];
  return 'by' in entry ? [entry.by] : [];
}
