import { BusError, isEvent, type JournalEntry, type Output, type ParsedInput } from '@crewline/protocol';
import type { Audience } from '@crewline/store';
import { visibilityOf, type Visibility } from '../../engine/event-kinds.ts';
import { JOURNAL_PAGE } from '../../engine/journal.ts';
import type { View } from '../../engine/view.ts';
import { coversAgent, coversProject } from '../access/project-scope.ts';
import { audienceOf, isMailVisibleTo, isVisibleTo, workAudienceOf } from '../access/visibility.ts';
import { identify, recognise, type Actor } from '../agents/actor.ts';
import type { Call, Runtime } from '../runtime.ts';
import { refusePrunedPast } from './refuse-pruned.ts';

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
    if (audiences.mail?.otherPeople && entries.some((entry) => isEvent(entry, 'token')))
      audiences.mail = await audienceOf(view, actor);
    for (const entry of entries) {
      position = entry.position;
      if (actor.kind === 'operator' || (await isVisible(view, actor, audiences, visibilityOf(entry)))) yield entry;
    }
  }
}

async function isVisible(
  view: View,
  actor: Actor,
  audiences: Record<'mail' | 'work', Audience | undefined>,
  visibility: Visibility,
): Promise<boolean> {
  switch (visibility.to) {
    case 'nobody':
      return false;
    case 'whoever sees the mail':
      return isMailVisibleTo(audiences.mail, { from: visibility.from, to: visibility.recipients }, visibility.projects);
    case 'whoever sees the work':
      return isVisibleTo(audiences.work, visibility.parties, visibility.projects);
    case 'whoever knows the agent': {
      const { alias, project } = visibility;
      // A person is in no one project.
      const person = actor.allowedProjects && project === null ? await view.agent(alias) : undefined;
      return person ? coversAgent(actor, person) : alias === actor.alias || coversProject(actor, project);
    }
    case 'whoever knows the crew': {
      const crew = actor.allowedProjects && (await view.read((store) => store.findCrew(visibility.crew)));
      return coversProject(actor, crew?.project ?? null);
    }
    case 'whoever has every project':
      return coversProject(actor, null);
  }
}
