import type { CrossingRecord, LinkRecord, Original } from '../../records/amq.ts';
import type { Connection } from '../connection.ts';
import { rowsInto } from '../insert-rows.ts';
import type { PlacedMessage } from './messages.ts';

const IS_ROOT = 'hash_of(root) = hash_of($1)';

const insertOriginals = rowsInto('originals', { message: 'bigint', original: 'text' });

export function addOriginals(db: Connection, messages: readonly PlacedMessage[]): void {
  insertOriginals(
    db,
    messages.flatMap(({ message: { original }, position }) => (original ? [[position, JSON.stringify(original)]] : [])),
  );
}

export async function findOriginal(db: Connection, message: number): Promise<Original | undefined> {
  return (await db.records<Original>('SELECT original FROM originals WHERE message = $1', message))[0];
}

export function putLink(db: Connection, link: LinkRecord): void {
  const sql = 'INSERT INTO links (root, link) VALUES ($1, $2) ON CONFLICT (hash_of(root)) DO UPDATE SET link = $2';
  db.run(sql, link.root, JSON.stringify(link));
}

export function removeLink(db: Connection, root: string): void {
  db.run(`DELETE FROM links WHERE ${IS_ROOT}`, root);
  db.run(`DELETE FROM crossings WHERE ${IS_ROOT}`, root);
}

export function listLinks(db: Connection): Promise<LinkRecord[]> {
  return db.records('SELECT link FROM links ORDER BY root');
}

export function queueCrossing(db: Connection, crossing: CrossingRecord): void {
  db.run('INSERT INTO crossings (root, crossing) VALUES ($1, $2)', crossing.root, JSON.stringify(crossing));
}

export function dropCrossing(db: Connection, number: number): void {
  db.run('DELETE FROM crossings WHERE number = $1', number);
}

export async function listCrossings(
  db: Connection,
  root: string,
  after: number,
  limit: number,
): Promise<(CrossingRecord & { number: number })[]> {
  const sql = `SELECT number, crossing FROM crossings WHERE ${IS_ROOT} AND number > $2 ORDER BY number LIMIT $3`;
  const rows = await db.all<{ number: number; crossing: string }>(sql, root, after, limit);
  return rows.map(({ number, crossing }) => ({ ...(JSON.parse(crossing) as CrossingRecord), number }));
}

export async function countCrossings(db: Connection, root: string): Promise<number> {
  return (await db.value<number>(`SELECT count(*) FROM crossings WHERE ${IS_ROOT}`, root)) ?? 0;
}
