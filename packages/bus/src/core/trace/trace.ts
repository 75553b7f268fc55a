import {
  BusError,
  isEvent,
  quote,
  type EventOf,
  type Output,
  type ParsedInput,
  type Resolution,
} from '@crewline/protocol';
import type { MessageRecord } from '@crewline/store';
import { toTime } from '../../engine/clock.ts';
import { canManage } from '../access/owners.ts';
import { audienceOf } from '../access/visibility.ts';
import { identify } from '../agents/actor.ts';
import { JUST_STORED, toDelivery } from '../mail/delivery-record.ts';
import { findMessage } from '../mail/find-message.ts';
import { shortIdOf, toSummary } from '../mail/message-record.ts';
import type { Call, Runtime } from '../runtime.ts';
import { kindOfTarget } from '../targets/resolve-targets.ts';
import { followStories } from './follow-stories.ts';
import { Story } from './story.ts';
import { whyUnread } from './why-unread.ts';

export async function trace(
  runtime: Runtime,
  { id, to, depth }: ParsedInput<'trace'>,
  { caller, signal }: Call,
): Promise<Output<'trace'>> {
  const { view, store } = runtime;
  const actor = await identify(view, caller);
  const message = await findMessage(view, id, await audienceOf(view, actor));
  const [sent] = await store.readJournal(message.position - 1, 1);
  if (!isEvent(sent, 'message')) throw new Error(`The journal has no event for the message ${message.header.id}`);

  // Taken before the deliveries, so that no event is newer than they are.
  const end = await store.lastPosition();
  const deliveries = new Map((await store.listDeliveries(message.position)).map((one) => [one.alias, one]));
  const stories = (await store.findAgents(aliasesToTrace(message, to))).map(
    (agent) => new Story({ message, agent, delivery: deliveries.get(agent.alias) ?? JUST_STORED }),
  );
  const reach = await followStories(store, stories, { sent, end, depth, signal });

  return {
    message: toSummary(message),
    storedAt: sent.at,
    imported: sent.type === 'message.imported',
    tracedAt: toTime(view.now),
    targets: resolutionsOf(sent),
    recipients: stories.map(({ subject, steps }) => ({
      ...toDelivery(subject.agent, subject.delivery),
      steps,
      unread: whyUnread(runtime, subject, {
        isOperator: canManage(actor, subject.agent) || (subject.agent.alias === actor.alias && actor.kind === 'person'),
        quietFor: sent.quietFor,
      }),
    })),
    ...reach,
    ...((await store.readPruningMarks()).prunedUpTo > message.position && { pruned: true }),
  };
}

function aliasesToTrace(message: MessageRecord, only: string | undefined): string[] {
  if (only === undefined) return message.header.to;
  if (message.header.to.includes(only)) return [only];
  throw new BusError(
    'not_a_recipient',
    `That message went to nobody with the alias ${quote(only)}. See whom its targets meant with: crewline trace ${shortIdOf(message)}`,
    { id: message.header.id, alias: only },
  );
}

/** An older event has only what was typed, which says whom a label or a group meant only if it stood alone. */
function resolutionsOf({ to, targets = to, resolved }: EventOf<'message'>): Resolution[] {
  if (resolved) return resolved;
  const typed = [...new Set(targets)];
  return typed.map((target) => {
    const by = kindOfTarget(target, to);
    return { target, by, to: by === 'alias' ? [target] : typed.length === 1 ? to : null };
  });
}
