import { isSubmittedStatus } from '@crewline/protocol/wire';
import type { TaskQuery } from '../../queries.ts';
import type { TaskRecord, TaskStep } from '../../records/tasks.ts';
import { mostUrgent, stepOfRow, taskValues, type StepRow } from '../../rows/tasks.ts';
import type { Connection } from '../connection.ts';
import { inWindows } from '../in-windows.ts';
import { sharesProject } from './message-filter.ts';

/** INDEXED BY makes it an error, and not a slow scan, if the index ever stops serving this. */
export const READY_TASKS = `
  SELECT task FROM tasks INDEXED BY tasks_ready WHERE target = ? AND ready_rank IS NOT NULL
  ORDER BY ready_rank, number LIMIT +?`;

export function addTask(db: Connection, task: TaskRecord): void {
  db.run(
    'INSERT INTO tasks (number, status, target, ready_rank, held_by, task) VALUES (?, ?, ?, ?, ?, ?)',
    ...taskValues(task),
  );
}

export function putTask(db: Connection, task: TaskRecord): void {
  db.run(
    'REPLACE INTO tasks (number, status, target, ready_rank, held_by, task) VALUES (?, ?, ?, ?, ?, ?)',
    ...taskValues(task),
  );
}

export function putTaskBody(db: Connection, task: number, body: string): void {
  db.run('REPLACE INTO task_bodies (task, body) VALUES (?, ?)', task, body);
}

export function addTaskStep(db: Connection, task: number, { at, by, status, note, kind }: TaskStep): void {
  const sql = 'INSERT INTO task_steps (task, at, author, status, note, kind) VALUES (?, ?, ?, ?, ?, ?)';
  db.run(sql, task, at, by, status, note, kind ?? null);
}

export function lastTaskNumber(db: Connection): number {
  return db.get<{ number: number | null }>('SELECT max(number) AS number FROM tasks')?.number ?? 0;
}

export function findTasks(db: Connection, numbers: readonly number[]): TaskRecord[] {
  return numbers.flatMap((number) => db.records<TaskRecord>('SELECT task FROM tasks WHERE number = ?', number));
}

export function nextReadyTask(db: Connection, targets: readonly string[]): TaskRecord | undefined {
  return mostUrgent(targets.flatMap((target) => listReadyTasks(db, target, 1)));
}

export function listReadyTasks(db: Connection, target: string, limit: number): TaskRecord[] {
  return db.records(READY_TASKS, target, limit);
}

export function listHeldTasks(db: Connection, holder?: string): TaskRecord[] {
  return holder === undefined
    ? db.records('SELECT task FROM tasks INDEXED BY tasks_held WHERE held_by IS NOT NULL')
    : db.records('SELECT task FROM tasks WHERE held_by = ?', holder);
}

export function listStrandedTasks(db: Connection, limit: number): TaskRecord[] {
  return db.records(
    `SELECT task FROM tasks INDEXED BY tasks_ready WHERE ready_rank IS NOT NULL
       AND EXISTS (SELECT 1 FROM agents WHERE alias = target AND presence = 'departed') ORDER BY number LIMIT ?`,
    limit,
  );
}

export function listHolders(db: Connection): string[] {
  return db.column(
    'SELECT held_by FROM tasks INDEXED BY tasks_held WHERE held_by IS NOT NULL UNION SELECT holder FROM reservations',
  );
}

export function readTaskDetail(
  db: Connection,
  task: number,
  maxSteps: number,
  maxNoteBytes = Number.MAX_SAFE_INTEGER,
): { body: string; steps: TaskStep[] } {
  const steps = db.all<StepRow>(
    `SELECT at, author AS "by", status, note, kind FROM task_steps WHERE step IN (
       SELECT step FROM (
         SELECT step, total(bytes) OVER (ORDER BY step DESC) AS bytes
         FROM (SELECT step, octet_length(note) AS bytes FROM task_steps WHERE task = ? ORDER BY step DESC LIMIT +?)
       ) WHERE bytes <= ?
     ) ORDER BY step`,
    task,
    maxSteps,
    maxNoteBytes,
  );
  return {
    body: db.get<{ body: string }>('SELECT body FROM task_bodies WHERE task = ?', task)?.body ?? '',
    steps: steps.map(stepOfRow),
  };
}

const among = (list: string): string => `IN (SELECT value FROM json_each(${list}))`;

export async function listTasks(db: () => Connection, query: TaskQuery): Promise<TaskRecord[]> {
  const { statuses, onlyReady, creator, label, project, visibleTo, fromEnd = false, after, limit } = query;
  // No index serves this part, so it is left out where the statuses rule it out.
  const submitted =
    statuses.length === 0 || statuses.some(isSubmittedStatus)
      ? `UNION ALL SELECT number FROM tasks WHERE number > :low AND number < :high
           AND status IN ('in_review', 'landing') AND task ->> 'holder' = :alias`
      : '';
  const conditions = [
    'number > :low AND number < :high',
    statuses.length > 0 && `status ${among(':statuses')}`,
    onlyReady && "status = 'open' AND ready_rank IS NOT NULL",
    query.for &&
      `number IN (
         SELECT number FROM tasks WHERE held_by = :alias UNION ALL
         SELECT number FROM tasks INDEXED BY tasks_open WHERE status = 'open' AND target ${among(':targets')}
           AND number > :low AND number < :high ${submitted}
       )`,
    creator !== undefined && "task ->> 'creator' = :creator",
    label !== undefined && `:label ${among("task, '$.labels'")}`,
    project !== undefined && `:project ${among("task, '$.projects'")}`,
    visibleTo &&
      `(${sharesProject("task, '$.projects'")} OR :viewer IN (target, task ->> 'creator', task ->> 'holder'))`,
  ].filter((condition) => typeof condition === 'string');

  const sql = `SELECT task FROM tasks WHERE ${conditions.join(' AND ')} ORDER BY number ${fromEnd ? 'DESC' : ''} LIMIT +:limit`;
  const parameters = {
    statuses: JSON.stringify(statuses),
    alias: query.for?.alias ?? null,
    targets: JSON.stringify(query.for?.targets ?? []),
    creator: creator ?? null,
    label: label ?? null,
    project: project ?? null,
    viewer: visibleTo?.alias ?? null,
    viewerProjects: JSON.stringify(visibleTo?.projects ?? []),
  };
  const end = lastTaskNumber(db()) + 1;
  const range = fromEnd ? { low: 0, high: after > 0 ? after : end } : { low: after, high: end };
  return inWindows(range, { isDescending: fromEnd, limit }, (window, most) =>
    db().records<TaskRecord>(sql, { ...parameters, ...window, limit: most }),
  );
}
