import { BusError, type JournalEntry, type Output, type ParsedInput } from '@crewline/protocol';
import type { Audience } from '@crewline/store';
import { coversAgent, coversProject } from '../access/confines.ts';
import { admits, admitsMail, audienceOf, workAudienceOf } from '../access/visibility.ts';
import { identify, recognise, type Actor } from '../agents/actor.ts';
import { JOURNAL_PAGE } from '../engine/journal.ts';
import type { Call, Runtime } from '../engine/runtime.ts';
import type { View } from '../engine/view.ts';
import { refusePrunedPast } from '../pruning/refuse-pruned.ts';

export async function journal({ view, store }: Runtime, _input: unknown, { caller }: Call): Promise<Output<'journal'>> {
  if (caller.token !== undefined || caller.grant) await recognise(view, caller);
  const { prunedUpTo } = await store.readPruningMarks();
  return { position: await store.lastPosition(), prunedUpTo: prunedUpTo > 0 ? prunedUpTo : undefined };
}

/** Reads from the store at its consumer's pace, so a slow one costs no memory and misses nothing. */
export async function* events(
  runtime: Runtime,
  { after }: ParsedInput<'events'>,
  { caller, signal }: Call,
): AsyncIterable<JournalEntry> {
  const { view, store } = runtime;
  const actor = await identify(view, caller);
  const audiences = { mail: await audienceOf(view, actor), work: await workAudienceOf(view, actor) };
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
    await refusePrunedPast(store, position, entries);
    // Somebody may have become a teammate since this stream began.
    if (audiences.mail?.otherPeople && entries.some((entry) => 'tokenId' in entry))
      audiences.mail = await audienceOf(view, actor);
    for (const entry of entries) {
      position = entry.position;
      if (await isVisible(view, actor, audiences, entry)) yield entry;
    }
  }
}

async function isVisible(
  view: View,
  actor: Actor,
  audiences: Record<'mail' | 'work', Audience | undefined>,
  entry: JournalEntry,
): Promise<boolean> {
  if (!('projects' in entry)) return actor.kind === 'operator' || isOpenTo(view, actor, entry);
  if (!('from' in entry)) return admits(audiences.work, partiesOf(entry), entry.projects);
  return admitsMail(audiences.mail, { from: entry.from, to: 'to' in entry ? entry.to : [entry.alias] }, entry.projects);
}

/** For an event that is about no mail or work, and somebody other than the operator. */
async function isOpenTo(view: View, actor: Actor, entry: JournalEntry): Promise<boolean> {
  if ('tokenId' in entry) return false;
  if (!actor.confines) return true;
  if ('presence' in entry) {
    // A person is in no one project.
    const person = entry.project === null ? await view.agent(entry.alias) : undefined;
    return person ? coversAgent(actor, person) : entry.alias === actor.alias || coversProject(actor, entry.project);
  }
  const crew = 'crew' in entry ? await view.read((store) => store.findCrew(entry.crew)) : undefined;
  return coversProject(actor, crew?.project ?? null);
}

function partiesOf(entry: JournalEntry): string[] {
  if ('task' in entry) return [entry.creator, entry.target];
  return 'by' in entry ? [entry.by] : [];
}
