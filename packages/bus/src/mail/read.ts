import { BusError, LIMITS, type Output, type ParsedInput } from '@crewline/protocol';
import type { MessageRecord } from '@crewline/store';
import { audienceOf } from '../access/visibility.ts';
import { asMember, identify, type Actor } from '../agents/actor.ts';
import { numberCursor, readNumberCursor, toPage } from '../engine/paging.ts';
import type { Call, Runtime } from '../engine/runtime.ts';
import type { View } from '../engine/view.ts';
import { findMessage, findThread } from './find-message.ts';
import { fileOf } from './message-file.ts';
import { countFitting, withBodies } from './message-record.ts';

// Nothing here marks mail read. A reader does that afterwards, once it has really shown the text.

export async function messages(
  { view, store }: Runtime,
  input: ParsedInput<'messages'>,
  { caller }: Call,
): Promise<Output<'messages'>> {
  const actor = await identify(view, caller);
  if (input.ids.length === 0) {
    const { alias } = asMember(actor);
    const { entries, unread } = await store.readInbox({
      alias,
      status: 'unread',
      order: 'oldest',
      filter: {},
      limit: input.limit,
    });
    const next = entries.map(({ message }) => message);
    return { messages: await withBodies(view, next.slice(0, countFitting(next)), alias), unread };
  }

  const named = await findMessages(view, actor, input.ids);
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
  return { messages: await withBodies(view, named, actor.alias), unread };
}

/** Once each, however many ways it was named. */
export async function findMessages(view: View, actor: Actor, ids: readonly string[]): Promise<MessageRecord[]> {
  const audience = await audienceOf(view, actor);
  const found = new Map<number, MessageRecord>();
  for (const id of ids) {
    const message = await findMessage(view, id, audience);
    found.set(message.position, message);
  }
  return [...found.values()];
}

export async function messageFile(
  { view }: Runtime,
  { id }: ParsedInput<'messageFile'>,
  { caller }: Call,
): Promise<Output<'messageFile'>> {
  const message = await findMessage(view, id, await audienceOf(view, await identify(view, caller)));
  return { file: await fileOf(view, message) };
}

export async function thread(
  { view, store }: Runtime,
  input: ParsedInput<'thread'>,
  { caller }: Call,
): Promise<Output<'thread'>> {
  const actor = await identify(view, caller);
  const visibleTo = await audienceOf(view, actor);
  const name = await findThread(view, input.id, visibleTo);
  const after = readNumberCursor(input.cursor);
  const loaded = await store.readThread({
    thread: name,
    visibleTo,
    fromEnd: input.latest,
    after,
    limit: input.limit + 1,
  });
  const { items, ...page } = toPage(loaded, Math.min(input.limit, countFitting(loaded)), ({ position }) =>
    numberCursor(position),
  );
  const messages = await withBodies(view, input.latest ? items.reverse() : items, actor.alias);
  return { thread: name, messages, ...page, ...(input.latest && { nextCursor: null }) };
}
