import { setTimeout as delay } from 'node:timers/promises';
import { LIMITS, type Message } from '@crewline/protocol';
import type { InboxEntry, InboxQuery, MessageRecord, StoreReader, ThreadQuery } from '@crewline/store';
import { pacer } from '../../engine/pace.ts';
import type { View } from '../../engine/view.ts';
import type { Call } from '../runtime.ts';
import { summarise } from './message-record.ts';

/** With the largest headers, this many take a few tens of milliseconds to load. A default page is one read. */
const PIECE = LIMITS.pageSize + 1;

export const listedBytesOf = ({ headerBytes, opening }: MessageRecord): number => headerBytes + opening.length;

export function sumOf<T>(items: readonly T[], sizeOf: (item: T) => number): number {
  return items.reduce((total, item) => total + sizeOf(item), 0);
}

export interface Loaded<T> {
  /** A page, and one more if any is left. */
  loaded: T[];
  /** How many make the page, which is fewer than its limit where headers are very large. */
  size: number;
}

export async function loadInbox(
  store: StoreReader,
  query: InboxQuery,
): Promise<Loaded<InboxEntry> & { unread: number }> {
  let unread = 0;
  const page = await loadPage<InboxEntry>(
    query.limit,
    ({ message }) => message,
    async (last, limit) => {
      const piece = await store.readInbox({ ...query, after: last?.place ?? query.after, limit });
      unread = piece.unread;
      return piece.entries;
    },
  );
  return { ...page, unread };
}

export function loadThread(store: StoreReader, query: ThreadQuery): Promise<Loaded<MessageRecord>> {
  return loadPage<MessageRecord>(
    query.limit,
    (message) => message,
    (last, limit) =>
      store.readThread({ ...query, ...(last && { [query.fromEnd ? 'before' : 'after']: last.position }), limit }),
  );
}

/** In pieces, between which other calls go on. */
async function loadPage<T>(
  limit: number,
  messageOf: (item: T) => MessageRecord,
  load: (last: T | undefined, limit: number) => Promise<T[]>,
): Promise<Loaded<T>> {
  const pace = pacer();
  const loaded: T[] = [];
  let bytes = 0;
  for (;;) {
    const wanted = Math.min(PIECE, limit + 1 - loaded.length);
    const piece = await load(loaded.at(-1), wanted);
    for (const item of piece) {
      loaded.push(item);
      bytes += listedBytesOf(messageOf(item));
      if (bytes > LIMITS.listedBytes && loaded.length > 1) return { loaded, size: loaded.length - 1 };
    }
    if (piece.length < wanted || loaded.length > limit) return { loaded, size: limit };
    await pace();
  }
}

/** How many of these, from the first on, fit in one answer with their whole bodies. */
export function countFitting(messages: readonly MessageRecord[]): number {
  let bytes = 0;
  const firstOver = messages.findIndex((message) => (bytes += message.bodyBytes) > LIMITS.pageBytes);
  return firstOver === -1 ? messages.length : firstOver;
}

/** Reads something of each message that holds its whole body, once the daemon has room for all of that. */
export async function readWhole<T>(
  { makeRoom }: Call,
  messages: readonly MessageRecord[],
  read: (message: MessageRecord) => Promise<T>,
): Promise<T[]> {
  await makeRoom?.(sumOf(messages, ({ headerBytes, bodyBytes }) => headerBytes + bodyBytes));
  const pace = pacer();
  const results: T[] = [];
  for (const message of messages) {
    await pace();
    results.push(await (message.bodyBytes < LONG_BODY_BYTES ? read(message) : inTurn(() => read(message))));
  }
  return results;
}

const LONG_BODY_BYTES = 1024 * 1024;

/** Long enough for a waiting write to be committed and answered, which takes several turns of the event loop. */
const REST_MS = 10;

let lastLongRead: Promise<unknown> = Promise.resolve();

/** Loading a long body keeps the thread for tens of milliseconds, so the process loads one at a time and then rests. */
function inTurn<T>(read: () => Promise<T>): Promise<T> {
  const result = lastLongRead.then(read);
  const rest = (): Promise<void> => delay(REST_MS);
  lastLongRead = result.then(rest, rest);
  return result;
}

export async function withBodies(
  view: View,
  call: Call,
  messages: readonly MessageRecord[],
  alias: string | null,
): Promise<Message[]> {
  const bodies = await readWhole(call, messages, (message) => view.read((store) => store.readBody(message)));
  return (await summarise(view, messages, alias)).map((summary, index) => ({ ...summary, body: bodies[index] ?? '' }));
}
