import type { Output, ParsedInput } from '@crewline/protocol';
import type { MessageRecord } from '@crewline/store';
import { audienceOf } from '../access/visibility.ts';
import { identify } from '../agents/actor.ts';
import type { Call, Runtime } from '../runtime.ts';
import { loadThread } from './large-reads.ts';
import { summarise } from './message-record.ts';

/** So that the list costs the same on a bus of any age. Search finds what is older. */
const LOOKS_BACK = 1000;

export async function threads(
  { view, store }: Runtime,
  { limit }: ParsedInput<'threads'>,
  { caller }: Call,
): Promise<Output<'threads'>> {
  const actor = await identify(view, caller);
  const visibleTo = await audienceOf(view, actor);
  const latest = new Map<string, MessageRecord>();
  const { loaded } = await loadThread(store, { visibleTo, after: 0, limit: LOOKS_BACK - 1, fromEnd: true });
  for (const message of loaded)
    if (latest.size < limit && !latest.has(message.header.thread)) latest.set(message.header.thread, message);
  return { latest: await summarise(view, [...latest.values()], actor.alias) };
}
