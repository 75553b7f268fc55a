import type { OfferRecord } from '../../records/tasks.ts';
import type { Connection } from '../connection.ts';

export function putOffer(db: Connection, offer: OfferRecord): void {
  db.run(
    'INSERT INTO offers (target, due_at, offer) VALUES ($1, $2, $3) ON CONFLICT (target) DO UPDATE SET due_at = $2, offer = $3',
    offer.target,
    offer.dueAt,
    JSON.stringify(offer),
  );
}

export function removeOffer(db: Connection, target: string): void {
  db.run('DELETE FROM offers WHERE target = $1', target);
}

export async function findOffer(db: Connection, target: string): Promise<OfferRecord | undefined> {
  return (await db.records<OfferRecord>('SELECT offer FROM offers WHERE target = $1', target))[0];
}

export function listTimedOffers(db: Connection, limit: number): Promise<OfferRecord[]> {
  return db.records('SELECT offer FROM offers WHERE due_at IS NOT NULL ORDER BY due_at, target LIMIT $1', limit);
}
