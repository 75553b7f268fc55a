import type { InboxEntry, InboxPage, InboxQuery } from '../../queries.ts';
import type { DeliveryRecord } from '../../records.ts';
import type { Connection } from '../connection.ts';
import { countUnread, DELIVERY_COLUMNS, READ_LANE, UNREAD_LANES } from './deliveries.ts';
import { filterToSql } from './message-filter.ts';
import { MESSAGE_COLUMNS, toMessage, type MessageRow } from './messages.ts';

type Place = InboxEntry['place'];

/** Takes one page from each lane's index and merges them. Only a filter that few messages pass makes it read further. */
export function readInbox(db: Connection, query: InboxQuery): InboxPage {
  const unread = countUnread(db, query.alias);
  if (query.status === 'unread' && unread === 0) return { entries: [], unread };

  const places = lanesOf(query).flatMap((lane) => readLane(db, query, lane));
  if (query.order === 'oldest') places.sort((a, b) => a.position - b.position);
  if (query.order === 'newest') places.sort((a, b) => b.position - a.position);
  return { entries: places.slice(0, query.limit).map((place) => loadEntry(db, query.alias, place)), unread };
}

function lanesOf({ status, filter }: InboxQuery): number[] {
  const unreadLanes = filter.priority ? [UNREAD_LANES[filter.priority]] : Object.values(UNREAD_LANES);
  return [...(status === 'read' ? [] : unreadLanes), ...(status === 'unread' ? [] : [READ_LANE])];
}

function readLane(db: Connection, query: InboxQuery, lane: number): Place[] {
  const { alias, order, filter, withoutQuiet, after, limit } = query;
  if (order === 'priority' && after && lane < after.lane) return [];
  const resumeAt = order === 'priority' && lane !== after?.lane ? undefined : after?.position;
  const [beyond, direction, start] = order === 'newest' ? ['<', 'DESC', Number.MAX_SAFE_INTEGER] : ['>', 'ASC', 0];
  const { where, parameters } = filterToSql(filter);
  return db.all<Place>(
    `SELECT d.lane, d.message AS position
     FROM deliveries d ${where && 'CROSS JOIN messages m ON m.position = d.message'}
     WHERE d.alias = :alias AND d.lane = :lane AND d.message ${beyond} :start ${where}
       ${withoutQuiet ? 'AND d.is_quiet IS NULL' : ''}
     ORDER BY d.message ${direction} LIMIT +:limit`,
    { ...parameters, alias, lane, start: resumeAt ?? start, limit },
  );
}

export function listLapsed(db: Connection, since: number, limit: number): InboxEntry[] {
  const sql = `
    SELECT alias, lane, message AS position FROM deliveries INDEXED BY deliveries_lapsed
    WHERE lapsed_at > ? AND acknowledged_at IS NULL AND answered_at IS NULL ORDER BY lapsed_at DESC LIMIT +?`;
  return db.all<Place & { alias: string }>(sql, since, limit).map(({ alias, ...place }) => loadEntry(db, alias, place));
}

const LOAD_ENTRY = `
  SELECT ${MESSAGE_COLUMNS}, ${DELIVERY_COLUMNS}
  FROM deliveries d JOIN messages m ON m.position = d.message WHERE d.message = ? AND d.alias = ?`;

function loadEntry(db: Connection, alias: string, place: Place): InboxEntry {
  const row = db.get(LOAD_ENTRY, place.position, alias) as MessageRow & DeliveryRecord;
  const { message, notifiedAt, readAt, acknowledgedAt, answeredAt, answerId, lapsedAt } = row;
  return {
    message: toMessage(row),
    delivery: { message, alias, notifiedAt, readAt, acknowledgedAt, answeredAt, answerId, lapsedAt },
    place,
  };
}
