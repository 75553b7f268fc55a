import type { ReservationRecord } from '../../records/reservations.ts';
import type { Connection } from '../connection.ts';

export function putReservation(db: Connection, reservation: ReservationRecord): void {
  const { project, holder, pattern } = reservation;
  db.run(
    `INSERT INTO reservations (project, holder, pattern, reservation) VALUES ($1, $2, $3, $4)
     ON CONFLICT (project, holder, hash_of(pattern)) DO UPDATE SET reservation = $4`,
    project,
    holder,
    pattern,
    JSON.stringify(reservation),
  );
}

export function removeReservation(db: Connection, { project, holder, pattern }: ReservationRecord): void {
  db.run('DELETE FROM reservations WHERE project = $1 AND holder = $2 AND pattern = $3', project, holder, pattern);
}

export function listReservations(
  db: Connection,
  only: { project?: string; holder?: string },
): Promise<ReservationRecord[]> {
  const conditions = [
    only.project !== undefined && 'project = :project',
    only.holder !== undefined && 'holder = :holder',
    'TRUE',
  ];
  return db.records(
    `SELECT reservation FROM reservations WHERE ${conditions.filter(Boolean).join(' AND ')} ORDER BY project, holder, pattern`,
    only,
  );
}
