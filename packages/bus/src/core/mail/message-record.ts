import { LIMITS, type MessageSummary } from '@crewline/protocol';
import type { MessageRecord } from '@crewline/store';
import { toTime } from '../../engine/clock.ts';
import type { View } from '../../engine/view.ts';
import { deliveryStateOf, isUnread, type Progress } from './delivery-record.ts';

const PREVIEW_LENGTH = 120;

/** A message that may be only planned so far. */
type Described = Omit<MessageRecord, 'position' | 'headerBytes'>;

/** The random end of an id, which is its short form. */
export function tailOf(id: string): string {
  return id.slice(id.lastIndexOf('_') + 1);
}

export function shortIdOf({ header, tail, tailIsShared }: Described): string {
  return tailIsShared ? header.id : tail;
}

export function previewOf(text: string): string {
  const line = text
    .trim()
    .slice(0, PREVIEW_LENGTH * 4)
    .replace(/\s{2,}|[^\S ]/g, ' ');
  return line.length > PREVIEW_LENGTH
    ? `${line.slice(0, PREVIEW_LENGTH).replace(/\p{Cs}$/u, '')}…`
    : line.toWellFormed();
}

export function toSummary(message: Described, delivery?: Progress): MessageSummary {
  const { header, bodyBytes, opening } = message;
  return {
    id: header.id,
    shortId: shortIdOf(message),
    thread: header.thread,
    from: header.from,
    to: header.to,
    subject: header.subject ?? '',
    created: header.created,
    priority: header.priority ?? 'normal',
    kind: header.kind ?? null,
    labels: header.labels ?? [],
    refs: header.refs ?? [],
    context: header.context ?? null,
    ackRequired: header.ackRequired ?? false,
    expires: toTime(message.expiresAt),
    delivery: delivery
      ? { state: deliveryStateOf(delivery), unread: isUnread(delivery), lapsed: delivery.lapsedAt !== null }
      : null,
    bytes: bodyBytes,
    preview: previewOf(opening),
    body: bodyBytes <= LIMITS.listedBodyBytes ? opening : undefined,
  };
}

/** Each with its delivery to `alias`, where there is one. */
export async function summarise(
  view: View,
  messages: readonly MessageRecord[],
  alias: string | null,
): Promise<MessageSummary[]> {
  const positions = messages.map(({ position }) => position);
  const deliveries = alias === null ? [] : await view.read((store) => store.findDeliveries(alias, positions));
  const byMessage = new Map(deliveries.map((delivery) => [delivery.message, delivery]));
  return messages.map((message) => toSummary(message, byMessage.get(message.position)));
}
