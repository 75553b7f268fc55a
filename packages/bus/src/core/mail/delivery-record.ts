import type { BusEvent, Delivery, DeliveryState } from '@crewline/protocol';
import type { AgentRecord, Change, DeliveryRecord, MessageRecord } from '@crewline/store';
import { toTime } from '../../engine/clock.ts';
import type { View } from '../../engine/view.ts';

export type Progress = Omit<DeliveryRecord, 'message' | 'alias'>;
type DeliveryEventType = Extract<BusEvent['type'], `delivery.${string}`>;

export const JUST_STORED: Progress = {
  notifiedAt: null,
  readAt: null,
  acknowledgedAt: null,
  answeredAt: null,
  answerId: null,
  lapsedAt: null,
  withdrawnAt: null,
};

const STATES: DeliveryState[] = ['stored', 'notified', 'withdrawn', 'read', 'acknowledged', 'answered'];

export function deliveryStateOf({
  notifiedAt,
  readAt,
  acknowledgedAt,
  answeredAt,
  withdrawnAt,
}: Progress): DeliveryState {
  if (answeredAt !== null) return 'answered';
  if (acknowledgedAt !== null) return 'acknowledged';
  if (readAt !== null) return 'read';
  if (withdrawnAt !== null) return 'withdrawn';
  return notifiedAt === null ? 'stored' : 'notified';
}

export function isUnread({ readAt, withdrawnAt }: Progress): boolean {
  return readAt === null && withdrawnAt === null;
}

export function hasReached(state: DeliveryState, goal: DeliveryState): boolean {
  return STATES.indexOf(state) >= STATES.indexOf(goal);
}

export function updateDelivery(
  { header, tail, projects }: MessageRecord,
  delivery: DeliveryRecord,
  type: DeliveryEventType,
): Change {
  return {
    type: 'update-delivery',
    delivery,
    event: { type, id: header.id, shortId: tail, from: header.from, projects, alias: delivery.alias },
  };
}

export function toDelivery({ alias, presence }: AgentRecord, progress: Progress): Delivery {
  return {
    alias,
    presence,
    state: deliveryStateOf(progress),
    notifiedAt: toTime(progress.notifiedAt),
    readAt: toTime(progress.readAt),
    acknowledgedAt: toTime(progress.acknowledgedAt),
    answeredAt: toTime(progress.answeredAt),
    answer: progress.answerId,
    lapsedAt: toTime(progress.lapsedAt),
    withdrawnAt: toTime(progress.withdrawnAt) ?? undefined,
  };
}

/** In the order of the message's recipients. `updated` stands in for a delivery whose change is only planned. */
export async function describeDeliveries(
  view: View,
  message: MessageRecord,
  updated?: DeliveryRecord,
): Promise<Delivery[]> {
  const stored = await view.read((store) => store.listDeliveries(message.position));
  const progress = new Map([...stored, ...(updated ? [updated] : [])].map((delivery) => [delivery.alias, delivery]));
  const recipients = await view.read((store) => store.findAgents(message.header.to));
  return recipients.map((agent) => toDelivery(agent, progress.get(agent.alias) ?? JUST_STORED));
}

export async function findDelivery(
  view: View,
  alias: string,
  message: MessageRecord,
): Promise<DeliveryRecord | undefined> {
  return (await view.read((store) => store.findDeliveries(alias, [message.position])))[0];
}
