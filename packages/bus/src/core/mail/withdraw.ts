import type { Change, MessageRecord } from '@crewline/store';
import type { View } from '../../engine/view.ts';
import { isUnread, updateDelivery } from './delivery-record.ts';

export async function unreadBy(view: View, { position }: MessageRecord): Promise<string[]> {
  return (await view.read((store) => store.listDeliveries(position))).filter(isUnread).map(({ alias }) => alias);
}

/** Takes a message that is no longer true out of the unread mail of these recipients. Their receipts say so. */
export async function withdraw(view: View, message: MessageRecord, from: readonly string[]): Promise<Change[]> {
  const aliases = new Set(from);
  return (await view.read((store) => store.listDeliveries(message.position)))
    .filter((delivery) => isUnread(delivery) && aliases.has(delivery.alias))
    .map((delivery) => updateDelivery(message, { ...delivery, withdrawnAt: view.now }, 'delivery.withdrawn'));
}
