import { LIMITS } from '@crewline/protocol/wire';
import type { ThreadQuery } from '../../queries.ts';
import type { MessageRecord, NewMessage } from '../../records/mail.ts';
import { LAST_CHARACTER, MESSAGE_COLUMNS, messageValues, toMessage, type MessageRow } from '../../rows/messages.ts';
import type { Connection } from '../connection.ts';
import { inWindows, type Range } from '../in-windows.ts';
import { lastPosition } from './journal.ts';
import { filterToSql } from './message-filter.ts';

const SELECT_MESSAGE = `SELECT ${MESSAGE_COLUMNS} FROM messages m`;

export function addMessage(db: Connection, message: NewMessage, position: number, at: number): void {
  const { expiresAt } = message;
  db.run(
    `INSERT INTO messages (position, id, tail, thread, sender, sent_at, expires_at, projects, header, body_bytes, opening, rest)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ...messageValues(message, position, at),
  );
  if (expiresAt !== null) db.run('INSERT INTO expiries (message, due_at) VALUES (?, ?)', position, expiresAt);
}

export function matchMessages(db: Connection, reference: string, limit: number): MessageRecord[] {
  const exact = db.get<MessageRow>(`${SELECT_MESSAGE} WHERE m.id = ?`, reference);
  if (exact) return [toMessage(exact)];
  const rows = db.all<MessageRow>(
    `${SELECT_MESSAGE} WHERE m.position IN (
       SELECT position FROM (SELECT position FROM messages WHERE tail >= :low AND tail < :high LIMIT +:limit)
       UNION
       SELECT position FROM (SELECT position FROM messages WHERE id >= :low AND id < :high LIMIT +:limit)
     ) ORDER BY m.position LIMIT +:limit`,
    { low: reference, high: reference + LAST_CHARACTER, limit },
  );
  return rows.map(toMessage);
}

export function readBody(db: Connection, message: Pick<MessageRecord, 'position' | 'opening' | 'bodyBytes'>): string {
  const { position, opening, bodyBytes } = message;
  if (bodyBytes <= LIMITS.listedBodyBytes) return opening;
  return (
    opening + (db.get<{ rest: string | null }>('SELECT rest FROM messages WHERE position = ?', position)?.rest ?? '')
  );
}

export async function readThread(db: () => Connection, query: ThreadQuery): Promise<MessageRecord[]> {
  const { thread, visibleTo, fromEnd = false, after, before = Number.MAX_SAFE_INTEGER, limit } = query;
  const { where, parameters } = filterToSql({ thread, visibleTo });
  const sql = `
    ${SELECT_MESSAGE} WHERE m.position > :low AND m.position < :high ${where}
    ORDER BY m.position ${fromEnd ? 'DESC' : ''} LIMIT +:limit`;
  const read = (range: Range, most: number): MessageRecord[] =>
    db()
      .all<MessageRow>(sql, { ...parameters, ...range, limit: most })
      .map(toMessage);
  if (thread !== undefined || !visibleTo) return read({ low: after, high: before }, limit);
  return inWindows(
    { low: after, high: Math.min(before, lastPosition(db()) + 1) },
    { isDescending: fromEnd, limit },
    read,
  );
}

export function listExpiring(db: Connection, limit: number): MessageRecord[] {
  return db
    .all<MessageRow>(
      `SELECT ${MESSAGE_COLUMNS} FROM expiries e CROSS JOIN messages m ON m.position = e.message ORDER BY e.due_at LIMIT +?`,
      limit,
    )
    .map(toMessage);
}

export function clearExpiry(db: Connection, message: number): void {
  db.run('DELETE FROM expiries WHERE message = ?', message);
}
