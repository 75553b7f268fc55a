import type { Backlog } from '../../queries.ts';
import type { DeliveryRecord, NewMessage } from '../../records/mail.ts';
import { DELIVERY_COLUMNS, firstDeliveries, READ_LANE, UNREAD_LANES } from '../../rows/deliveries.ts';
import type { Connection } from '../connection.ts';

const SELECT_DELIVERY = `SELECT ${DELIVERY_COLUMNS} FROM deliveries d WHERE d.message = ?`;
const FIND_DELIVERY = `${SELECT_DELIVERY} AND d.alias = ?`;

/** Gives the aliases for which it is unread. */
export function addDeliveries(db: Connection, message: NewMessage, position: number): string[] {
  const deliveries = firstDeliveries(message);
  for (const { alias, lane, readAt, isQuiet } of deliveries) {
    const sql = 'INSERT INTO deliveries (message, alias, lane, read_at, is_quiet) VALUES (?, ?, ?, ?, ?)';
    db.run(sql, position, alias, lane, readAt, isQuiet);
  }
  return deliveries.filter(({ readAt }) => readAt === null).map(({ alias }) => alias);
}

/** Says whether this is the update that took it out of the unread mail. */
export function updateDelivery(db: Connection, delivery: DeliveryRecord): boolean {
  db.run(
    `UPDATE deliveries
     SET notified_at = :notifiedAt, read_at = coalesce(read_at, :readAt), acknowledged_at = :acknowledgedAt,
         answered_at = :answeredAt, answer_id = :answerId, lapsed_at = :lapsedAt,
         withdrawn_at = coalesce(withdrawn_at, :withdrawnAt)
     WHERE message = :message AND alias = :alias`,
    { ...delivery },
  );
  if ((delivery.readAt ?? delivery.withdrawnAt) === null) return false;
  const moved = db.run(
    'UPDATE deliveries SET lane = :lane WHERE message = :message AND alias = :alias AND lane <> :lane',
    {
      lane: READ_LANE,
      message: delivery.message,
      alias: delivery.alias,
    },
  );
  return moved.changes > 0;
}

export function listDeliveries(db: Connection, message: number): DeliveryRecord[] {
  return db.all(SELECT_DELIVERY, message);
}

export function findDeliveries(db: Connection, alias: string, messages: readonly number[]): DeliveryRecord[] {
  return messages.flatMap((message) => db.all<DeliveryRecord>(FIND_DELIVERY, message, alias));
}

export function countUnread(db: Connection, alias: string): number {
  return db.get<{ unread: number }>('SELECT unread FROM unread_counts WHERE alias = ?', alias)?.unread ?? 0;
}

export function readBacklog(db: Connection): Backlog {
  return db.get(
    `SELECT (SELECT coalesce(sum(unread), 0) FROM unread_counts) AS unread, min(sent_at) AS oldestSentAt
     FROM messages WHERE position IN (
       SELECT (SELECT min(message) FROM deliveries WHERE alias = u.alias AND lane = lanes.value)
       FROM unread_counts u, json_each(?) lanes WHERE u.unread > 0
     )`,
    JSON.stringify(Object.values(UNREAD_LANES)),
  ) as Backlog;
}

export function adjustUnread(db: Connection, alias: string, by: number): void {
  db.run(
    'INSERT INTO unread_counts (alias, unread) VALUES (?, ?) ON CONFLICT DO UPDATE SET unread = unread + excluded.unread',
    alias,
    by,
  );
}
