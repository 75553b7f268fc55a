import type { Header } from '@crewline/format';
import { LIMITS } from '@crewline/protocol/wire';
import type { MessageRecord, NewMessage } from '../records/mail.ts';
import type { Value } from './value.ts';

export type MessageRow = Omit<MessageRecord, 'header' | 'headerBytes' | 'projects' | 'tailIsShared'> & {
  header: string;
  projects: string;
  tailIsShared: number | boolean;
};

/** For a query that calls the messages table `m`. */
export const MESSAGE_COLUMNS = `
  m.position, m.tail, m.expires_at AS "expiresAt", m.projects, m.header, m.body_bytes AS "bodyBytes", m.opening,
  EXISTS (SELECT 1 FROM messages other WHERE other.tail = m.tail AND other.position <> m.position) AS "tailIsShared"`;

/** Sorts after every character, which turns "starts with" into a range of an index. */
export const LAST_CHARACTER = '\u{10FFFF}';

export function toMessage(row: MessageRow): MessageRecord {
  return {
    position: row.position,
    header: JSON.parse(row.header) as Header,
    tail: row.tail,
    tailIsShared: Boolean(row.tailIsShared),
    projects: JSON.parse(row.projects) as string[],
    expiresAt: row.expiresAt,
    headerBytes: row.header.length,
    bodyBytes: row.bodyBytes,
    opening: row.opening,
  };
}

/** In the order of the table's columns. */
export function messageValues(message: NewMessage, position: number, at: number): Value[] {
  const { header, body } = message;
  const cut = openingLength(body);
  return [
    position,
    header.id,
    message.tail,
    header.thread,
    header.from,
    message.sentAt ?? at,
    message.expiresAt,
    JSON.stringify(message.projects),
    JSON.stringify(header),
    Buffer.byteLength(body),
    body.slice(0, cut),
    body.length > cut ? body.slice(cut) : null,
  ];
}

/** Never between the halves of a surrogate pair, which would damage both. */
function openingLength(body: string): number {
  const lastKept = body.codePointAt(LIMITS.listedBodyBytes - 1) ?? 0;
  return lastKept > 0xffff ? LIMITS.listedBodyBytes + 1 : LIMITS.listedBodyBytes;
}
