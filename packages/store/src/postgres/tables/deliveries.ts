import type { Backlog } from '../../queries.ts';
import type { DeliveryRecord } from '../../records/mail.ts';
import { DELIVERY_COLUMNS, firstDeliveries, READ_LANE, UNREAD_LANES } from '../../rows/deliveries.ts';
import type { Value } from '../../rows/value.ts';
import type { Connection } from '../connection.ts';
import { inOrder } from '../in-order.ts';
import { rowsInto } from '../insert-rows.ts';
import type { PlacedMessage } from './messages.ts';

const SELECT_DELIVERY = `SELECT ${DELIVERY_COLUMNS} FROM deliveries d`;

const insertDeliveries = rowsInto('deliveries', {
  message: 'bigint',
  alias: 'text',
  lane: 'bigint',
  read_at: 'bigint',
  is_quiet: 'bigint',
});

const addToUnread = rowsInto(
  'unread_counts',
  { alias: 'text', unread: 'bigint' },
  'ON CONFLICT (alias) DO UPDATE SET unread = unread_counts.unread + excluded.unread',
);

export function addDeliveries(db: Connection, messages: readonly PlacedMessage[]): void {
  const rows: Value[][] = [];
  const unread = new Map<string, number>();
  for (const { message, position } of messages) {
    for (const { alias, lane, readAt, isQuiet } of firstDeliveries(message)) {
      rows.push([position, alias, lane, readAt, isQuiet]);
      if (readAt === null) unread.set(alias, (unread.get(alias) ?? 0) + 1);
    }
  }
  insertDeliveries(db, rows);
  addToUnread(db, [...unread]);
}

/** Both halves see the delivery as it was before, so only the update that makes it read counts it. */
export function updateDelivery(db: Connection, delivery: DeliveryRecord): void {
  db.run(
    `WITH counted AS (
       UPDATE unread_counts SET unread = unread - 1
       WHERE alias = :alias AND coalesce(:readAt::bigint, :withdrawnAt::bigint) IS NOT NULL
         AND (SELECT lane FROM deliveries WHERE message = :message AND alias = :alias) <> ${READ_LANE}
     )
     UPDATE deliveries
     SET notified_at = :notifiedAt, read_at = coalesce(read_at, :readAt), acknowledged_at = :acknowledgedAt,
         answered_at = :answeredAt, answer_id = :answerId, lapsed_at = :lapsedAt,
         withdrawn_at = coalesce(withdrawn_at, :withdrawnAt),
         lane = CASE WHEN coalesce(:readAt, :withdrawnAt) IS NULL THEN lane ELSE ${READ_LANE} END
     WHERE message = :message AND alias = :alias`,
    { ...delivery },
  );
}

export function listDeliveries(db: Connection, message: number): Promise<DeliveryRecord[]> {
  return db.all(`${SELECT_DELIVERY} WHERE d.message = $1 ORDER BY d.alias`, message);
}

export async function findDeliveries(
  db: Connection,
  alias: string,
  messages: readonly number[],
): Promise<DeliveryRecord[]> {
  if (messages.length === 0) return [];
  // The LIMIT keeps it to one look-up for each message, where a join might read the whole inbox.
  const found = await db.all<DeliveryRecord>(
    `SELECT found.* FROM unnest($2::bigint[]) asked,
     LATERAL (${SELECT_DELIVERY} WHERE d.message = asked AND d.alias = $1 LIMIT 1) found`,
    alias,
    messages,
  );
  return inOrder(messages, found, ({ message }) => message);
}

export async function countUnread(db: Connection, aliases: readonly string[]): Promise<number[]> {
  if (aliases.length === 0) return [];
  return db.column(
    `SELECT coalesce((SELECT unread FROM unread_counts WHERE alias = asked.alias), 0)
     FROM unnest($1::text[]) WITH ORDINALITY asked (alias, place) ORDER BY place`,
    aliases,
  );
}

export async function readBacklog(db: Connection): Promise<Backlog> {
  return (await db.get(
    `SELECT (SELECT coalesce(sum(unread), 0)::bigint FROM unread_counts) AS unread, min(sent_at) AS "oldestSentAt"
     FROM messages WHERE position = ANY(ARRAY(
       SELECT (SELECT min(message) FROM deliveries WHERE alias = u.alias AND lane = unread_lane)
       FROM unread_counts u, unnest($1::bigint[]) unread_lane WHERE u.unread > 0
     ))`,
    Object.values(UNREAD_LANES),
  )) as Backlog;
}
