import type { InboxEntry, InboxPage, InboxQuery } from '../../queries.ts';
import type { MessageRecord } from '../../records/mail.ts';
import { READ_LANE } from '../../rows/deliveries.ts';
import { ENTRY_COLUMNS, lanesOf, toEntry, type EntryRow } from '../../rows/inbox.ts';
import { MESSAGE_COLUMNS, toMessage, type MessageRow } from '../../rows/messages.ts';
import type { Connection } from '../connection.ts';
import { filterToSql } from './message-filter.ts';

const ORDERS = { oldest: 'message', newest: 'message DESC', priority: 'lane, message' };

/** Takes one page from each lane's index and merges them. An empty page is one row that has only the count. */
export async function readInbox(db: Connection, query: InboxQuery): Promise<InboxPage> {
  const { alias, order, filter, withoutQuiet, newerThan = 0, limit } = query;
  const [beyond, direction] = order === 'newest' ? ['<', 'DESC'] : ['>', 'ASC'];
  const { where, parameters } = filterToSql(filter);
  const lanes = lanesOf(query);
  const rows = await db.all<{ unread: number } & (EntryRow | { message: null })>(
    `SELECT unread, entry.*
     FROM coalesce((SELECT unread FROM unread_counts WHERE alias = :alias), 0) unread LEFT JOIN (
       SELECT ${ENTRY_COLUMNS} FROM (
         SELECT page.* FROM unnest(:lanes::bigint[], :starts::bigint[]) asked (lane, start), LATERAL (
           SELECT d.* FROM deliveries d ${where && 'JOIN messages m ON m.position = d.message'}
           WHERE d.alias = :alias AND d.lane = asked.lane AND d.message ${beyond} asked.start
             AND d.message > :newerThan ${where}
             ${withoutQuiet ? 'AND d.is_quiet IS NULL' : ''}
           ORDER BY d.message ${direction} LIMIT :limit
         ) page ORDER BY ${ORDERS[order]} LIMIT :limit
       ) d JOIN messages m ON m.position = d.message
     ) entry ON TRUE ORDER BY ${ORDERS[order]}`,
    {
      ...parameters,
      alias,
      newerThan,
      limit,
      lanes: lanes.map(({ lane }) => lane),
      starts: lanes.map(({ start }) => start),
    },
  );
  return { entries: rows.flatMap((row) => (row.message === null ? [] : toEntry(row))), unread: rows[0]?.unread ?? 0 };
}

export async function listLapsed(db: Connection, since: number, limit: number): Promise<InboxEntry[]> {
  const sql = `
    SELECT ${ENTRY_COLUMNS} FROM deliveries d JOIN messages m ON m.position = d.message
    WHERE lapsed_at > $1 AND acknowledged_at IS NULL AND answered_at IS NULL
    ORDER BY lapsed_at DESC, d.message DESC LIMIT $2`;
  return (await db.all<EntryRow>(sql, since, limit)).map(toEntry);
}

export async function listUnreadBySender(
  db: Connection,
  alias: string,
  after: number,
  limitEach: number,
): Promise<MessageRecord[]> {
  const sql = `
    SELECT ${MESSAGE_COLUMNS} FROM messages m WHERE position = ANY(ARRAY(
      SELECT position FROM (
        SELECT position, row_number() OVER (PARTITION BY sender ORDER BY position) AS place
        FROM deliveries d JOIN messages ON position = d.message
        WHERE d.alias = $1 AND d.lane < ${READ_LANE} AND d.message > $2
      ) unread WHERE place <= $3
    )) ORDER BY position`;
  return (await db.all<MessageRow>(sql, alias, after, limitEach)).map(toMessage);
}
