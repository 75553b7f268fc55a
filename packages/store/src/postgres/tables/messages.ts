import { LIMITS } from '@crewline/protocol/wire';
import type { ThreadQuery } from '../../queries.ts';
import type { MessageRecord, NewMessage } from '../../records/mail.ts';
import { LAST_CHARACTER, MESSAGE_COLUMNS, messageValues, toMessage, type MessageRow } from '../../rows/messages.ts';
import type { Connection } from '../connection.ts';
import { rowsInto } from '../insert-rows.ts';
import { filterToSql } from './message-filter.ts';

export interface PlacedMessage {
  message: NewMessage;
  position: number;
}

const SELECT_MESSAGE = `SELECT ${MESSAGE_COLUMNS} FROM messages m`;

const insertMessages = rowsInto('messages', {
  position: 'bigint',
  id: 'text',
  tail: 'text',
  thread: 'text',
  sender: 'text',
  sent_at: 'bigint',
  expires_at: 'bigint',
  projects: 'text',
  header: 'text',
  body_bytes: 'bigint',
  opening: 'text',
  rest: 'text',
});

const insertExpiries = rowsInto('expiries', { message: 'bigint', due_at: 'bigint' });

export function addMessages(db: Connection, messages: readonly PlacedMessage[], at: number): void {
  insertMessages(
    db,
    messages.map(({ message, position }) => messageValues(message, position, at)),
  );
  insertExpiries(
    db,
    messages.flatMap(({ message: { expiresAt }, position }) => (expiresAt === null ? [] : [[position, expiresAt]])),
  );
}

export async function matchMessages(db: Connection, reference: string, limit: number): Promise<MessageRecord[]> {
  const rows = await db.all<MessageRow>(
    `${SELECT_MESSAGE} WHERE m.position = ANY(coalesce(
       (SELECT ARRAY[position] FROM messages WHERE id = :low),
       ARRAY(SELECT position FROM messages WHERE tail >= :low AND tail < :high ORDER BY tail LIMIT :limit) ||
       ARRAY(SELECT position FROM messages WHERE id >= :low AND id < :high ORDER BY id LIMIT :limit)
     )) ORDER BY m.position LIMIT :limit`,
    { low: reference, high: reference + LAST_CHARACTER, limit },
  );
  return rows.map(toMessage);
}

export async function readBody(
  db: Connection,
  { position, opening, bodyBytes }: Pick<MessageRecord, 'position' | 'opening' | 'bodyBytes'>,
): Promise<string> {
  if (bodyBytes <= LIMITS.listedBodyBytes) return opening;
  return opening + ((await db.value<string | null>('SELECT rest FROM messages WHERE position = $1', position)) ?? '');
}

export async function readThread(db: Connection, query: ThreadQuery): Promise<MessageRecord[]> {
  const { thread, visibleTo, fromEnd, after, before = Number.MAX_SAFE_INTEGER, limit } = query;
  const { where, parameters } = filterToSql({ thread, visibleTo });
  const rows = await db.all<MessageRow>(
    `${SELECT_MESSAGE} WHERE m.position > :after AND m.position < :before ${where}
     ORDER BY m.position ${fromEnd ? 'DESC' : ''} LIMIT :limit`,
    { ...parameters, after, before, limit },
  );
  return rows.map(toMessage);
}

export async function listExpiring(db: Connection, limit: number): Promise<MessageRecord[]> {
  const sql = `
    SELECT ${MESSAGE_COLUMNS} FROM (SELECT * FROM expiries ORDER BY due_at, message LIMIT $1) e
    JOIN messages m ON m.position = e.message ORDER BY e.due_at, e.message`;
  return (await db.all<MessageRow>(sql, limit)).map(toMessage);
}

export function clearExpiry(db: Connection, message: number): void {
  db.run('DELETE FROM expiries WHERE message = $1', message);
}
