import { BusError, LIMITS, type Output, type ParsedInput } from '@crewline/protocol';
import type { MessageRecord } from '@crewline/store';
import { pacer, type Pace } from '../../engine/pace.ts';
import { numberCursor, readNumberCursor, toPage } from '../../engine/paging.ts';
import type { View } from '../../engine/view.ts';
import { audienceOf } from '../access/visibility.ts';
import { asMember, identify, type Actor } from '../agents/actor.ts';
import type { Call, Runtime } from '../runtime.ts';
import { findMessage, findThread } from './find-message.ts';
import { countFitting, loadInbox, loadThread, readWhole, withBodies } from './large-reads.ts';
import { fileOf } from './message-file.ts';

// Nothing here marks mail read. A reader does that afterwards, once it has really shown the text.

export async function messages(
  { view, store }: Runtime,
  input: ParsedInput<'messages'>,
  call: Call,
): Promise<Output<'messages'>> {
  const actor = await identify(view, call.caller);
  if (input.ids.length === 0) {
    const { alias } = asMember(actor);
    const query = { alias, status: 'unread', order: 'oldest', filter: {}, limit: input.limit } as const;
    const { loaded, size, unread } = await loadInbox(store, query);
    const next = loaded.slice(0, size).map(({ message }) => message);
    return { messages: await withBodies(view, call, next.slice(0, countFitting(next)), alias), unread };
  }

  const named = await findMessages(view, actor, input.ids, pacer());
  if (countFitting(named) < named.length) {
    throw new BusError(
      'invalid_input',
      `Those messages come to more than ${LIMITS.pageBytes} bytes. Read fewer at a time.`,
      {
        field: 'ids',
      },
    );
  }
  const [unread = 0] = actor.alias === null ? [] : await store.countUnread([actor.alias]);
  return { messages: await withBodies(view, call, named, actor.alias), unread };
}

/** Once each, however many ways it was named. */
export async function findMessages(
  view: View,
  actor: Actor,
  ids: readonly string[],
  pace?: Pace,
): Promise<MessageRecord[]> {
  const audience = await audienceOf(view, actor);
  const found = new Map<number, MessageRecord>();
  for (const id of ids) {
    await pace?.();
    const message = await findMessage(view, id, audience);
    found.set(message.position, message);
  }
  return [...found.values()];
}

export async function messageFile(
  { view }: Runtime,
  { id }: ParsedInput<'messageFile'>,
  call: Call,
): Promise<Output<'messageFile'>> {
  const message = await findMessage(view, id, await audienceOf(view, await identify(view, call.caller)));
  const [file = ''] = await readWhole(call, [message], (one) => fileOf(view, one));
  return { file };
}

export async function thread(
  { view, store }: Runtime,
  input: ParsedInput<'thread'>,
  call: Call,
): Promise<Output<'thread'>> {
  const actor = await identify(view, call.caller);
  const visibleTo = await audienceOf(view, actor);
  const name = await findThread(view, input.id, visibleTo);
  const after = readNumberCursor(input.cursor);
  const { loaded, size } = await loadThread(store, {
    thread: name,
    visibleTo,
    fromEnd: input.latest,
    after,
    limit: input.limit,
  });
  const { items, ...page } = toPage(loaded, Math.min(size, countFitting(loaded)), ({ position }) =>
    numberCursor(position),
  );
  const messages = await withBodies(view, call, input.latest ? items.reverse() : items, actor.alias);
  return { thread: name, messages, ...page, ...(input.latest && { nextCursor: null }) };
}
