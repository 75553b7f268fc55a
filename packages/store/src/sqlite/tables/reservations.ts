import type { ReservationRecord } from '../../records/reservations.ts';
import type { Connection } from '../connection.ts';

export function putReservation(db: Connection, reservation: ReservationRecord): void {
  const { project, holder, pattern } = reservation;
  db.run(
    'REPLACE INTO reservations (project, holder, pattern, reservation) VALUES (?, ?, ?, ?)',
    project,
    holder,
    pattern,
    JSON.stringify(reservation),
  );
}

export function removeReservation(db: Connection, { project, holder, pattern }: ReservationRecord): void {
  db.run('DELETE FROM reservations WHERE project = ? AND holder = ? AND pattern = ?', project, holder, pattern);
}

export function listReservations(db: Connection, only: { project?: string; holder?: string }): ReservationRecord[] {
  const conditions = [
    only.project !== undefined && 'project = :project',
    only.holder !== undefined && 'holder = :holder',
    'TRUE',
  ];
  return db.records(
    `SELECT reservation FROM reservations WHERE ${conditions.filter(Boolean).join(' AND ')} ORDER BY project, holder, pattern`,
    { project: only.project ?? null, holder: only.holder ?? null },
  );
}
