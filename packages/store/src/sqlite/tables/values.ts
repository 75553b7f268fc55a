import type { ValueRecord } from '../../records/values.ts';
import type { Connection } from '../connection.ts';

const SELECT_VALUE =
  'SELECT project, key, value, author, revision, updated_at AS updatedAt FROM shared_values WHERE project = ?';

export function putValue(db: Connection, value: ValueRecord): void {
  db.run(
    `REPLACE INTO shared_values (project, key, value, author, revision, updated_at)
     VALUES (:project, :key, :value, :author, :revision, :updatedAt)`,
    { ...value },
  );
}

export function findValue(db: Connection, project: string, key: string): ValueRecord | undefined {
  return db.get(`${SELECT_VALUE} AND key = ?`, project, key);
}

export function listValues(db: Connection, project: string, after: string, limit: number): ValueRecord[] {
  return db.all(`${SELECT_VALUE} AND key > ? AND value IS NOT NULL ORDER BY key LIMIT +?`, project, after, limit);
}
