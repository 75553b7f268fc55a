import { BUS_SENDER, parseDuration, type ParsedInput } from '@crewline/protocol';
import type { MessageFilter } from '@crewline/store';
import type { View } from '../../engine/view.ts';
import { audienceOf } from '../access/visibility.ts';
import type { Actor } from '../agents/actor.ts';
import type { Runtime } from '../runtime.ts';
import { agentNamed } from '../targets/resolve-targets.ts';
import { findThread } from './find-message.ts';

type TypedFilter = Pick<ParsedInput<'search'>, 'from' | 'to' | 'kind' | 'priority' | 'label' | 'thread' | 'since'>;

/** Every name in a filter has to mean something, or a typo would look like a lack of mail. */
export async function resolveFilter(
  { view, clock }: Runtime,
  actor: Actor,
  typed: TypedFilter,
): Promise<MessageFilter> {
  const { from, to, kind, priority, label, thread, since } = typed;
  return {
    kind,
    priority,
    label,
    from: from === undefined ? undefined : await senderNamed(view, actor, from),
    to: to === undefined ? undefined : await aliasNamed(view, actor, to),
    thread: thread === undefined ? undefined : await findThread(view, thread, await audienceOf(view, actor)),
    sentSince: since === undefined ? undefined : clock.now() - parseDuration(since),
  };
}

async function aliasNamed(view: View, actor: Actor, typed: string): Promise<string> {
  return (await agentNamed(view, actor, typed)).alias;
}

async function senderNamed(view: View, actor: Actor, typed: string): Promise<string> {
  const hasNoInbox = typed === BUS_SENDER || (await view.read((store) => store.isOutsideSender(typed)));
  return hasNoInbox ? typed : aliasNamed(view, actor, typed);
}
