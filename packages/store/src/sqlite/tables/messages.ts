import type { Header } from '@crewline/format';
import { LIMITS } from '@crewline/protocol/wire';
import type { ThreadQuery } from '../../queries.ts';
import type { MessageRecord, NewMessage } from '../../records.ts';
import type { Connection } from '../connection.ts';
import { filterToSql } from './message-filter.ts';

export type MessageRow = Omit<MessageRecord, 'header' | 'projects' | 'tailIsShared'> & {
  header: string;
  projects: string;
  tailIsShared: number;
};

/** For a query that calls the messages table `m`. */
export const MESSAGE_COLUMNS = `
  m.position, m.tail, m.expires_at AS expiresAt, m.projects, m.header, m.body_bytes AS bodyBytes, m.opening,
  EXISTS (SELECT 1 FROM messages other WHERE other.tail = m.tail AND other.position <> m.position) AS tailIsShared`;

const SELECT_MESSAGE = `SELECT ${MESSAGE_COLUMNS} FROM messages m`;

/** Sorts after every character, which turns "starts with" into a range of an index. */
const LAST_CHARACTER = '\u{10FFFF}';

export function toMessage(row: MessageRow): MessageRecord {
  return {
    position: row.position,
    header: JSON.parse(row.header) as Header,
    tail: row.tail,
    tailIsShared: row.tailIsShared === 1,
    projects: JSON.parse(row.projects) as string[],
    expiresAt: row.expiresAt,
    bodyBytes: row.bodyBytes,
    opening: row.opening,
  };
}

export function addMessage(db: Connection, message: NewMessage, position: number, at: number): void {
  const { header, body, expiresAt } = message;
  const cut = openingLength(body);
  db.run(
    `INSERT INTO messages (position, id, tail, thread, sender, sent_at, expires_at, projects, header, body_bytes, opening, rest)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    position,
    header.id,
    message.tail,
    header.thread,
    header.from,
    message.sentAt ?? at,
    expiresAt,
    JSON.stringify(message.projects),
    JSON.stringify(header),
    Buffer.byteLength(body),
    body.slice(0, cut),
    body.length > cut ? body.slice(cut) : null,
  );
  if (expiresAt !== null) db.run('INSERT INTO expiries (message, due_at) VALUES (?, ?)', position, expiresAt);
}

/** Never between the halves of a surrogate pair, which would damage both. */
function openingLength(body: string): number {
  const lastKept = body.codePointAt(LIMITS.listedBodyBytes - 1) ?? 0;
  return lastKept > 0xffff ? LIMITS.listedBodyBytes + 1 : LIMITS.listedBodyBytes;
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

export function readThread(db: Connection, { thread, visibleTo, fromEnd, after, limit }: ThreadQuery): MessageRecord[] {
  const { where, parameters } = filterToSql({ thread, visibleTo });
  return db
    .all<MessageRow>(
      `${SELECT_MESSAGE} WHERE m.position > :after ${where} ORDER BY m.position ${fromEnd ? 'DESC' : ''} LIMIT +:limit`,
      {
        ...parameters,
        after,
        limit,
      },
    )
    .map(toMessage);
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
