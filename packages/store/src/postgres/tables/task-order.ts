import type { CascadeRecord } from '../../records/tasks.ts';
import type { Connection } from '../connection.ts';

export function setTaskOrder(db: Connection, task: number, after: readonly number[]): void {
  db.run('DELETE FROM task_order WHERE task = $1', task);
  db.run('INSERT INTO task_order (prerequisite, task) SELECT unnest($1::bigint[]), $2', after, task);
}

export function listDependents(db: Connection, prerequisite: number, after: number, limit: number): Promise<number[]> {
  const sql = 'SELECT task FROM task_order WHERE prerequisite = $1 AND task > $2 ORDER BY task LIMIT $3';
  return db.column(sql, prerequisite, after, limit);
}

/** The subqueries keep each step to look-ups by index, where a join might read the whole table at every level. */
export async function listTasksAfter(
  db: Connection,
  task: number,
  { onlyOpen, limit }: { onlyOpen: boolean; limit?: number },
): Promise<number[]> {
  const open = onlyOpen ? "AND (SELECT status FROM tasks WHERE number = o.task) = 'open'" : '';
  const [numbers = []] = await db.records<number[]>(
    `WITH RECURSIVE later (number) AS (
       SELECT $1::bigint UNION
       SELECT unnest(ARRAY(SELECT o.task FROM task_order o WHERE o.prerequisite = later.number ${open})) FROM later
     ) SELECT to_json(ARRAY(SELECT number FROM later WHERE number <> $1 LIMIT $2))::text`,
    task,
    limit ?? null,
  );
  return numbers;
}

export async function countUnmet(db: Connection, tasks: readonly number[]): Promise<number[]> {
  if (tasks.length === 0) return [];
  return db.column(
    `SELECT (
       SELECT count(*) FROM task_order o
       WHERE o.task = asked.task AND (SELECT status FROM tasks WHERE number = o.prerequisite) <> 'completed'
     ) FROM unnest($1::bigint[]) WITH ORDINALITY asked (task, place) ORDER BY place`,
    tasks,
  );
}

export function putCascade(db: Connection, cascade: CascadeRecord): void {
  const sql = 'INSERT INTO task_cascades (task, record) VALUES ($1, $2) ON CONFLICT (task) DO UPDATE SET record = $2';
  db.run(sql, cascade.task, JSON.stringify(cascade));
}

export function removeCascade(db: Connection, task: number): void {
  db.run('DELETE FROM task_cascades WHERE task = $1', task);
}

export function listCascades(db: Connection): Promise<CascadeRecord[]> {
  return db.records('SELECT record FROM task_cascades ORDER BY task');
}
