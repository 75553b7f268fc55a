import type { CrewRecord } from '../../records/crews.ts';
import type { Connection } from '../connection.ts';

export function putCrew(db: Connection, crew: CrewRecord): void {
  db.run(
    'REPLACE INTO crews (id, is_live, started_at, crew) VALUES (?, ?, ?, ?)',
    crew.id,
    Number(crew.status !== 'stopped'),
    crew.startedAt,
    JSON.stringify(crew),
  );
}

export function findCrew(db: Connection, id: string): CrewRecord | undefined {
  return db.records<CrewRecord>('SELECT crew FROM crews WHERE id = ?', id)[0];
}

export function listCrews(db: Connection, maxStopped: number): CrewRecord[] {
  const sql = 'SELECT crew FROM crews WHERE is_live = ? ORDER BY started_at DESC LIMIT +?';
  return [...db.records<CrewRecord>(sql, 1, -1), ...db.records<CrewRecord>(sql, 0, maxStopped)];
}
