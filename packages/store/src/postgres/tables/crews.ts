import type { CrewRecord } from '../../records/crews.ts';
import type { Connection } from '../connection.ts';

export function putCrew(db: Connection, crew: CrewRecord): void {
  db.run(
    `INSERT INTO crews (id, is_live, started_at, crew) VALUES ($1, $2, $3, $4)
     ON CONFLICT (id) DO UPDATE SET is_live = $2, started_at = $3, crew = $4`,
    crew.id,
    Number(crew.status !== 'stopped'),
    crew.startedAt,
    JSON.stringify(crew),
  );
}

export async function findCrew(db: Connection, id: string): Promise<CrewRecord | undefined> {
  return (await db.records<CrewRecord>('SELECT crew FROM crews WHERE id = $1', id))[0];
}

export function listCrews(db: Connection, maxStopped: number): Promise<CrewRecord[]> {
  return db.records(
    `SELECT crew FROM (
       SELECT * FROM crews WHERE is_live = 1
       UNION ALL (SELECT * FROM crews WHERE is_live = 0 ORDER BY started_at DESC LIMIT $1)
     ) listed ORDER BY is_live DESC, started_at DESC`,
    maxStopped,
  );
}
