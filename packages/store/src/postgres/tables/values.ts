import type { ValueRecord } from '../../records/values.ts';
import type { Connection } from '../connection.ts';

const SELECT_VALUE =
  'SELECT project, key, value, author, revision, updated_at AS "updatedAt" FROM shared_values WHERE project = $1';

export function putValue(db: Connection, value: ValueRecord): void {
  db.run(
    `INSERT INTO shared_values (project, key, value, author, revision, updated_at)
     VALUES (:project, :key, :value, :author, :revision, :updatedAt)
     ON CONFLICT (project, key) DO UPDATE SET value = :value, author = :author, revision = :revision, updated_at = :updatedAt`,
    { ...value },
  );
}

export function findValue(db: Connection, project: string, key: string): Promise<ValueRecord | undefined> {
  return db.get(`${SELECT_VALUE} AND key = $2`, project, key);
}

export function listValues(db: Connection, project: string, after: string, limit: number): Promise<ValueRecord[]> {
  return db.all(`${SELECT_VALUE} AND key > $2 AND value IS NOT NULL ORDER BY key LIMIT $3`, project, after, limit);
}
