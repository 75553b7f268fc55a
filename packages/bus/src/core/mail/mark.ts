import { BusError, type Output, type ParsedInput } from '@crewline/protocol';
import type { Change } from '@crewline/store';
import { audienceOf } from '../access/visibility.ts';
import { asMember, identify } from '../agents/actor.ts';
import type { Call, Runtime } from '../runtime.ts';
import { describeDeliveries, findDelivery, isUnread, updateDelivery } from './delivery-record.ts';
import { findMessage } from './find-message.ts';
import { toSummary } from './message-record.ts';
import { findMessages } from './read.ts';

/** Touches only the caller's own deliveries, so reading somebody else's mail marks nothing. */
export function markRead(
  runtime: Runtime,
  { ids }: ParsedInput<'markRead'>,
  { caller }: Call,
): Promise<Output<'markRead'>> {
  return runtime.write(async (batch) => {
    const actor = asMember(await identify(batch, caller));
    const changes: Change[] = [];
    const added: Change[] = [];
    let wereUnread = 0;
    for (const message of await findMessages(batch, actor, ids)) {
      const delivery = await findDelivery(batch, actor.alias, message);
      // Mail that was withdrawn after it had been shown was read all the same.
      if (delivery?.readAt !== null) continue;
      wereUnread += Number(isUnread(delivery));
      changes.push(updateDelivery(message, { ...delivery, readAt: batch.now }, 'delivery.read'));
      for (const { onMessageRead } of batch.hooks)
        added.push(...((await onMessageRead?.(batch, message, actor.alias)) ?? []));
    }
    const [unread = 0] = await batch.read((store) => store.countUnread([actor.alias]));
    return { changes: [...changes, ...added], result: { unread: unread - wereUnread } };
  });
}

export function ack(runtime: Runtime, { id }: ParsedInput<'ack'>, { caller }: Call): Promise<Output<'ack'>> {
  return runtime.write(async (batch) => {
    const actor = asMember(await identify(batch, caller));
    const message = await findMessage(batch, id, await audienceOf(batch, actor));
    const before = await findDelivery(batch, actor.alias, message);
    if (!before) {
      throw new BusError(
        'not_a_recipient',
        `That message was not sent to ${actor.alias}. Only a recipient can acknowledge it.`,
        {
          id: message.header.id,
        },
      );
    }
    const delivery = { ...before, acknowledgedAt: before.acknowledgedAt ?? batch.now };
    return {
      changes: before.acknowledgedAt === null ? [updateDelivery(message, delivery, 'delivery.acknowledged')] : [],
      result: { message: toSummary(message, delivery), deliveries: await describeDeliveries(batch, message, delivery) },
    };
  });
}
