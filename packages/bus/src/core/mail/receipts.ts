import type { Delivery, DeliveryState, Output, ParsedInput } from '@crewline/protocol';
import { audienceOf } from '../access/visibility.ts';
import { identify } from '../agents/actor.ts';
import { waitOnline } from '../agents/presence.ts';
import { isFromTurn } from '../conversations/watch-turn.ts';
import type { Call, Runtime } from '../runtime.ts';
import { describeDeliveries, hasReached } from './delivery-record.ts';
import { findMessage } from './find-message.ts';
import { toSummary } from './message-record.ts';
import { unanswerable } from './reply.ts';

const GOALS: Record<ParsedInput<'receipts'>['until'], DeliveryState> = {
  read: 'read',
  ack: 'acknowledged',
  reply: 'answered',
};

export async function receipts(
  runtime: Runtime,
  input: ParsedInput<'receipts'>,
  { caller, signal }: Call,
): Promise<Output<'receipts'>> {
  const { view } = runtime;
  const actor = await identify(view, caller);
  const message = await findMessage(view, input.id, await audienceOf(view, actor));
  const { id, from } = message.header;
  if (input.until === 'reply' && input.wait > 0 && !(await view.agent(from))) throw unanswerable(from);

  const isPending = ({ state }: Delivery): boolean => !hasReached(state, GOALS[input.until]);
  const deliveries = await waitOnline(runtime, {
    actor,
    topic: `message ${id}`,
    hearsMail: false,
    // A reply that was waited for is marked read.
    isOfTurn: input.until === 'reply' && isFromTurn(caller),
    seconds: input.wait,
    signal,
    look: () => describeDeliveries(view, message),
    isEnough: (seen) =>
      seen.filter(isPending).every(({ lapsedAt, state }) => lapsedAt !== null || state === 'withdrawn'),
  });
  return { message: toSummary(message), deliveries, pending: deliveries.filter(isPending).map(({ alias }) => alias) };
}
