import type { OfferRecord } from '../../records/tasks.ts';
import type { Connection } from '../connection.ts';

export function putOffer(db: Connection, offer: OfferRecord): void {
  const sql = 'REPLACE INTO offers (target, due_at, offer) VALUES (?, ?, ?)';
  db.run(sql, offer.target, offer.dueAt, JSON.stringify(offer));
}

export function removeOffer(db: Connection, target: string): void {
  db.run('DELETE FROM offers WHERE target = ?', target);
}

export function findOffer(db: Connection, target: string): OfferRecord | undefined {
  return db.records<OfferRecord>('SELECT offer FROM offers WHERE target = ?', target)[0];
}

export function listTimedOffers(db: Connection, limit: number): OfferRecord[] {
  return db.records('SELECT offer FROM offers WHERE due_at IS NOT NULL ORDER BY due_at, target LIMIT +?', limit);
}
