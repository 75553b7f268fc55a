import type { InboxEntry, InboxPage, InboxQuery } from '../../queries.ts';
import { ENTRY_COLUMNS, lanesOf, toEntry, type EntryRow, type LaneStart } from '../../rows/inbox.ts';
import type { Connection } from '../connection.ts';
import { countUnread } from './deliveries.ts';
import { filterToSql } from './message-filter.ts';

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

function readLane(db: Connection, query: InboxQuery, { lane, start }: LaneStart): Place[] {
  const { alias, order, filter, withoutQuiet, limit } = query;
  const [beyond, direction] = order === 'newest' ? ['<', 'DESC'] : ['>', 'ASC'];
  const { where, parameters } = filterToSql(filter);
  return db.all<Place>(
    `SELECT d.lane, d.message AS position
     FROM deliveries d ${where && 'CROSS JOIN messages m ON m.position = d.message'}
     WHERE d.alias = :alias AND d.lane = :lane AND d.message ${beyond} :start ${where}
       ${withoutQuiet ? 'AND d.is_quiet IS NULL' : ''}
     ORDER BY d.message ${direction} LIMIT +:limit`,
    { ...parameters, alias, lane, start, limit },
  );
}

export function listLapsed(db: Connection, since: number, limit: number): InboxEntry[] {
  const sql = `
    SELECT alias, lane, message AS position FROM deliveries INDEXED BY deliveries_lapsed
    WHERE lapsed_at > ? AND acknowledged_at IS NULL AND answered_at IS NULL ORDER BY lapsed_at DESC LIMIT +?`;
  return db.all<Place & { alias: string }>(sql, since, limit).map(({ alias, ...place }) => loadEntry(db, alias, place));
}

const LOAD_ENTRY = `
  SELECT ${ENTRY_COLUMNS}
  FROM deliveries d JOIN messages m ON m.position = d.message WHERE d.message = ? AND d.alias = ?`;

function loadEntry(db: Connection, alias: string, place: Place): InboxEntry {
  return toEntry(db.get(LOAD_ENTRY, place.position, alias) as EntryRow);
}
