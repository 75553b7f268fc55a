import type { InboxEntry, InboxPage, InboxQuery } from '../../queries.ts';
import type { MessageRecord } from '../../records/mail.ts';
import { READ_LANE } from '../../rows/deliveries.ts';
import { ENTRY_COLUMNS, lanesOf, toEntry, type EntryRow } from '../../rows/inbox.ts';
import { MESSAGE_COLUMNS, toMessage, type MessageRow } from '../../rows/messages.ts';
import type { Connection } from '../connection.ts';
import { inWindows, type Range } from '../in-windows.ts';
import { countUnread } from './deliveries.ts';
import { filterToSql } from './message-filter.ts';

type Place = InboxEntry['place'];

/** Takes one page from each lane's index and merges them. Only a filter that few messages pass makes it read further. */
export async function readInbox(db: () => Connection, query: InboxQuery): Promise<InboxPage> {
  const { alias, status, order, filter, limit } = query;
  if (status === 'unread' && countUnread(db(), alias) === 0) return { entries: [], unread: 0 };

  // A lane of unread mail holds one priority, so that condition alone passes over nothing.
  const mayScan = Object.entries(filter).some(
    ([name, value]) => value !== undefined && (name !== 'priority' || status !== 'unread'),
  );
  const places: Place[] = [];
  for (const { lane, start } of lanesOf(query)) {
    const range = rangeOf(query, start);
    const read = (window: Range, most: number): Place[] => readLane(db(), query, lane, window, most);
    const options = { isDescending: order === 'newest', limit };
    places.push(...(mayScan ? await inWindows(narrowed(db(), alias, lane, range), options, read) : read(range, limit)));
  }
  if (order === 'oldest') places.sort((a, b) => a.position - b.position);
  if (order === 'newest') places.sort((a, b) => b.position - a.position);
  return {
    entries: places.slice(0, limit).flatMap((place) => loadEntry(db(), alias, place)),
    unread: countUnread(db(), alias),
  };
}

function rangeOf({ order, newerThan = 0 }: InboxQuery, start: number): Range {
  return order === 'newest'
    ? { low: newerThan, high: start }
    : { low: Math.max(start, newerThan), high: Number.MAX_SAFE_INTEGER };
}

/** To the part of the range in which the lane has anything. */
function narrowed(db: Connection, alias: string, lane: number, { low, high }: Range): Range {
  const inLane = 'FROM deliveries WHERE alias = :alias AND lane = :lane AND message > :low AND message < :high';
  const sql = `SELECT coalesce((SELECT min(message) ${inLane}) - 1, 0) AS low, coalesce((SELECT max(message) ${inLane}) + 1, 0) AS high`;
  return db.get(sql, { alias, lane, low, high }) as Range;
}

function readLane(db: Connection, query: InboxQuery, lane: number, range: Range, limit: number): Place[] {
  const { alias, order, filter, withoutQuiet } = query;
  const { where, parameters } = filterToSql(filter);
  return db.all<Place>(
    `SELECT d.lane, d.message AS position
     FROM deliveries d ${where && 'CROSS JOIN messages m ON m.position = d.message'}
     WHERE d.alias = :alias AND d.lane = :lane AND d.message > :low AND d.message < :high ${where}
       ${withoutQuiet ? 'AND d.is_quiet IS NULL' : ''}
     ORDER BY d.message ${order === 'newest' ? 'DESC' : 'ASC'} LIMIT +:limit`,
    { ...parameters, ...range, alias, lane, limit },
  );
}

export function listLapsed(db: Connection, since: number, limit: number): InboxEntry[] {
  const sql = `
    SELECT alias, lane, message AS position FROM deliveries INDEXED BY deliveries_lapsed
    WHERE lapsed_at > ? AND acknowledged_at IS NULL AND answered_at IS NULL ORDER BY lapsed_at DESC LIMIT +?`;
  return db
    .all<Place & { alias: string }>(sql, since, limit)
    .flatMap(({ alias, ...place }) => loadEntry(db, alias, place));
}

const LOAD_ENTRY = `
  SELECT ${ENTRY_COLUMNS}
  FROM deliveries d JOIN messages m ON m.position = d.message WHERE d.message = ? AND d.alias = ? AND d.lane = ?`;

/** Gives nothing for mail that was read or pruned while a long scan went on. */
function loadEntry(db: Connection, alias: string, { position, lane }: Place): InboxEntry[] {
  return db.all<EntryRow>(LOAD_ENTRY, position, alias, lane).map(toEntry);
}

export function listUnreadBySender(db: Connection, alias: string, after: number, limitEach: number): MessageRecord[] {
  const sql = `
    SELECT ${MESSAGE_COLUMNS} FROM messages m WHERE position IN (
      SELECT position FROM (
        SELECT position, row_number() OVER (PARTITION BY sender ORDER BY position) AS place
        FROM deliveries d CROSS JOIN messages ON position = d.message
        WHERE d.alias = ? AND d.lane < ${READ_LANE} AND d.message > ?
      ) WHERE place <= ?
    ) ORDER BY position`;
  return db.all<MessageRow>(sql, alias, after, limitEach).map(toMessage);
}
