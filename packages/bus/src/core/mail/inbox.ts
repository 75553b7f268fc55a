import { BusError, type Output, type ParsedInput } from '@crewline/protocol';
import type { InboxQuery } from '@crewline/store';
import { pairCursor, readPairCursor, toPage } from '../../engine/paging.ts';
import type { View } from '../../engine/view.ts';
import { audienceOf, isVisibleTo, projectsOf, sharedWith } from '../access/visibility.ts';
import { asMember, identify, type Actor } from '../agents/actor.ts';
import { waitOnline } from '../agents/presence.ts';
import type { Call, Runtime } from '../runtime.ts';
import { agentNamed } from '../targets/resolve-targets.ts';
import { resolveFilter } from './filters.ts';
import { listedBytesOf, loadInbox, sumOf } from './large-reads.ts';
import { toSummary } from './message-record.ts';

export async function inbox(
  runtime: Runtime,
  input: ParsedInput<'inbox'>,
  { caller, signal, makeRoom }: Call,
): Promise<Output<'inbox'>> {
  const { view, store } = runtime;
  const actor = await identify(view, caller);
  const alias = input.target === undefined ? asMember(actor).alias : await visibleInbox(view, actor, input.target);
  const [lane, position] = input.cursor === undefined ? [] : readPairCursor(input.cursor);
  const asked = await resolveFilter(runtime, actor, input);
  const query: InboxQuery = {
    alias,
    status: input.status,
    order: input.order ?? (input.status === 'unread' ? 'oldest' : 'newest'),
    filter: {
      ...asked,
      visibleTo: alias !== actor.alias && actor.allowedProjects ? await audienceOf(view, actor) : undefined,
    },
    after: lane === undefined || position === undefined ? undefined : { lane, position },
    limit: input.limit,
  };

  const isFiltered = Object.values(query.filter).some((condition) => condition !== undefined);
  let newerThan = 0;
  /** Mail that a filter has passed over stays passed over, so a wait reads it once. */
  async function look(): ReturnType<typeof loadInbox> {
    if (input.wait === 0 || input.status === 'read' || !isFiltered) return loadInbox(store, query);
    const seenUpTo = await store.lastPosition();
    const page = await loadInbox(store, { ...query, newerThan });
    newerThan = seenUpTo;
    return page;
  }

  const { loaded, size, unread } = await waitOnline(runtime, {
    actor,
    topic: `inbox ${alias}`,
    hearsMail: alias === actor.alias && !isFiltered,
    // A command's wait only lists mail, and may run in the background in order to start a turn.
    isOfTurn: caller.isInTurn,
    seconds: input.wait,
    signal,
    look,
    isEnough: (seen) => seen.loaded.length > 0,
  });
  const { items, ...page } = toPage(loaded, size, ({ place }) => pairCursor(place.lane, place.position));
  await makeRoom?.(sumOf(items, ({ message }) => listedBytesOf(message)));
  return { alias, unread, messages: items.map(({ message, delivery }) => toSummary(message, delivery)), ...page };
}

async function visibleInbox(view: View, actor: Actor, target: string): Promise<string> {
  const agent = await agentNamed(view, actor, target);
  const { alias } = agent;
  if (isVisibleTo(await audienceOf(view, actor), [alias], projectsOf([sharedWith(agent)]))) return alias;
  throw new BusError(
    'not_visible',
    `The inbox of ${alias} is ${agent.crew ? "a crew member's own" : 'outside your project'}. Only the operator sees every inbox.`,
    { alias },
  );
}
