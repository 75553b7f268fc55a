import type { CrossingRecord, LinkRecord, Original } from '../../records/amq.ts';
import type { Connection } from '../connection.ts';

export function addOriginal(db: Connection, message: number, original: Original): void {
  db.run('INSERT INTO originals (message, original) VALUES (?, ?)', message, JSON.stringify(original));
}

export function findOriginal(db: Connection, message: number): Original | undefined {
  return db.records<Original>('SELECT original FROM originals WHERE message = ?', message)[0];
}

export function putLink(db: Connection, link: LinkRecord): void {
  db.run('REPLACE INTO links (root, link) VALUES (?, ?)', link.root, JSON.stringify(link));
}

export function removeLink(db: Connection, root: string): void {
  db.run('DELETE FROM links WHERE root = ?', root);
  db.run('DELETE FROM crossings WHERE root = ?', root);
}

export function listLinks(db: Connection): LinkRecord[] {
  return db.records('SELECT link FROM links ORDER BY root');
}

export function queueCrossing(db: Connection, crossing: CrossingRecord): void {
  db.run('INSERT INTO crossings (root, crossing) VALUES (?, ?)', crossing.root, JSON.stringify(crossing));
}

export function dropCrossing(db: Connection, number: number): void {
  db.run('DELETE FROM crossings WHERE number = ?', number);
}

export function listCrossings(
  db: Connection,
  root: string,
  after: number,
  limit: number,
): (CrossingRecord & { number: number })[] {
  const sql = 'SELECT number, crossing FROM crossings WHERE root = ? AND number > ? ORDER BY number LIMIT +?';
  return db
    .all<{ number: number; crossing: string }>(sql, root, after, limit)
    .map(({ number, crossing }) => ({ ...(JSON.parse(crossing) as CrossingRecord), number }));
}

export function countCrossings(db: Connection, root: string): number {
  return db.get<{ count: number }>('SELECT count(*) AS count FROM crossings WHERE root = ?', root)?.count ?? 0;
}
