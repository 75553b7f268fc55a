import type { Value } from '../../rows/value.ts';
import type { Connection } from '../connection.ts';
import { rowsInto } from '../insert-rows.ts';
import { lock } from '../locks.ts';
import { readBody } from '../tables/messages.ts';
import { toStems } from './stems.ts';

const MESSAGES_PER_COMMIT = 500;
const BYTES_PER_COMMIT = 1_000_000;

const INDEXED_UP_TO = '(SELECT coalesce(max(position), 0) FROM search_words)';

const insertWords = rowsInto('search_words', { position: 'bigint', subject: 'text', body: 'text' });

interface Row {
  position: number;
  subject: string | null;
  opening: string;
  bodyBytes: number;
}

/** Indexes every message that is committed by now. Daemons take turns, and each goes on where the last one stopped. */
export async function catchUp(db: Connection): Promise<void> {
  const goal = await db.value<number | null>(`SELECT max(position) FROM messages WHERE position > ${INDEXED_UP_TO}`);
  if (!goal) return;
  while ((await db.atomically(() => indexSome(db, goal))) < goal);
}

/** Gives how far the index reaches. */
async function indexSome(db: Connection, goal: number): Promise<number> {
  // A commit that a power cut loses is simply made again.
  db.run('SET LOCAL synchronous_commit = off');
  lock(db, 'indexing');
  const messages = await db.all<Row>(
    `SELECT position, fields_of(header) ->> 'subject' AS subject, opening, body_bytes AS "bodyBytes"
     FROM messages WHERE position > ${INDEXED_UP_TO} AND position <= $1 ORDER BY position LIMIT ${MESSAGES_PER_COMMIT}`,
    goal,
  );

  const rows: Value[][] = [];
  let [reached, bytes] = [goal, 0];
  for (const message of messages) {
    rows.push([message.position, await toStems(message.subject ?? ''), await toStems(await readBody(db, message))]);
    reached = message.position;
    bytes += message.bodyBytes;
    if (bytes >= BYTES_PER_COMMIT) break;
  }
  insertWords(db, rows);
  return reached;
}
