import type { CascadeRecord } from '../../records/tasks.ts';
import type { Connection } from '../connection.ts';

export function setTaskOrder(db: Connection, task: number, after: readonly number[]): void {
  db.run('DELETE FROM task_order WHERE task = ?', task);
  for (const prerequisite of after)
    db.run('INSERT INTO task_order (prerequisite, task) VALUES (?, ?)', prerequisite, task);
}

export function listDependents(db: Connection, prerequisite: number, after: number, limit: number): number[] {
  const sql = 'SELECT task FROM task_order WHERE prerequisite = ? AND task > ? ORDER BY task LIMIT +?';
  return db.column(sql, prerequisite, after, limit);
}

export function listTasksAfter(
  db: Connection,
  task: number,
  { onlyOpen, limit }: { onlyOpen: boolean; limit?: number },
): number[] {
  const open = onlyOpen ? "CROSS JOIN tasks t ON t.number = o.task AND t.status = 'open'" : '';
  // One JSON array crosses into JavaScript several times as fast as a row for each number.
  const [numbers = []] = db.records<number[]>(
    `WITH RECURSIVE later (number) AS (
       SELECT :task UNION SELECT o.task FROM later CROSS JOIN task_order o ON o.prerequisite = later.number ${open}
     ) SELECT json_group_array(number) FROM (SELECT number FROM later WHERE number <> :task LIMIT +:limit)`,
    { task, limit: limit ?? -1 },
  );
  return numbers;
}

export function countUnmet(db: Connection, tasks: readonly number[]): number[] {
  const sql = `
    SELECT count(*) FROM task_order o CROSS JOIN tasks t ON t.number = o.prerequisite
    WHERE o.task = ? AND t.status <> 'completed'`;
  return tasks.flatMap((task) => db.column<number>(sql, task));
}

export function putCascade(db: Connection, cascade: CascadeRecord): void {
  db.run('REPLACE INTO task_cascades (task, record) VALUES (?, ?)', cascade.task, JSON.stringify(cascade));
}

export function removeCascade(db: Connection, task: number): void {
  db.run('DELETE FROM task_cascades WHERE task = ?', task);
}

export function listCascades(db: Connection): CascadeRecord[] {
  return db.records('SELECT record FROM task_cascades ORDER BY task');
}
