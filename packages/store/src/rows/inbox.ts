import type { InboxEntry, InboxQuery } from '../queries.ts';
import type { DeliveryRecord } from '../records/mail.ts';
import { DELIVERY_COLUMNS, READ_LANE, UNREAD_LANES } from './deliveries.ts';
import { MESSAGE_COLUMNS, toMessage, type MessageRow } from './messages.ts';

export type EntryRow = MessageRow & DeliveryRecord & { lane: number };

export const ENTRY_COLUMNS = `${MESSAGE_COLUMNS}, ${DELIVERY_COLUMNS}, d.lane`;

export function toEntry(row: EntryRow): InboxEntry {
  const { message, alias, lane, notifiedAt, readAt, acknowledgedAt, answeredAt, answerId, lapsedAt, withdrawnAt } = row;
  return {
    message: toMessage(row),
    delivery: { message, alias, notifiedAt, readAt, acknowledgedAt, answeredAt, answerId, lapsedAt, withdrawnAt },
    place: { lane, position: message },
  };
}

/** A lane is read from beyond this position. */
export interface LaneStart {
  lane: number;
  start: number;
}

/** The lanes that a page may come from, in order of priority. */
export function lanesOf({ status, filter, order, after }: InboxQuery): LaneStart[] {
  const unreadLanes = filter.priority ? [UNREAD_LANES[filter.priority]] : Object.values(UNREAD_LANES);
  const lanes = [...(status === 'read' ? [] : unreadLanes), ...(status === 'unread' ? [] : [READ_LANE])];
  const end = order === 'newest' ? Number.MAX_SAFE_INTEGER : 0;
  if (order !== 'priority' || !after) return lanes.map((lane) => ({ lane, start: after?.position ?? end }));
  return lanes
    .filter((lane) => lane >= after.lane)
    .map((lane) => ({ lane, start: lane === after.lane ? after.position : end }));
}
