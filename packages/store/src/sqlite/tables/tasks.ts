import type { TaskQuery } from '../../queries.ts';
import type { TaskRecord, TaskStep } from '../../records/tasks.ts';
import { mostUrgent, taskValues } from '../../rows/tasks.ts';
import type { Connection } from '../connection.ts';
import { sharesProject } from './message-filter.ts';

/** INDEXED BY makes it an error, and not a slow scan, if the index ever stops serving this. */
export const NEXT_READY_TASK = `
  SELECT task FROM tasks INDEXED BY tasks_ready WHERE target = ? AND ready_rank IS NOT NULL
  ORDER BY ready_rank, number LIMIT 1`;

export function putTask(db: Connection, task: TaskRecord): void {
  db.run(
    'REPLACE INTO tasks (number, status, target, ready_rank, held_by, task) VALUES (?, ?, ?, ?, ?, ?)',
    ...taskValues(task),
  );
}

export function setTaskOrder(db: Connection, task: number, after: readonly number[]): void {
  db.run('DELETE FROM task_order WHERE task = ?', task);
  for (const prerequisite of after)
    db.run('INSERT INTO task_order (prerequisite, task) VALUES (?, ?)', prerequisite, task);
}

export function putTaskBody(db: Connection, task: number, body: string): void {
  db.run('REPLACE INTO task_bodies (task, body) VALUES (?, ?)', task, body);
}

export function addTaskStep(db: Connection, task: number, { at, by, status, note }: TaskStep): void {
  db.run('INSERT INTO task_steps (task, at, author, status, note) VALUES (?, ?, ?, ?, ?)', task, at, by, status, note);
}

export function lastTaskNumber(db: Connection): number {
  return db.get<{ number: number | null }>('SELECT max(number) AS number FROM tasks')?.number ?? 0;
}

export function findTasks(db: Connection, numbers: readonly number[]): TaskRecord[] {
  return numbers.flatMap((number) => db.records<TaskRecord>('SELECT task FROM tasks WHERE number = ?', number));
}

export function nextReadyTask(db: Connection, targets: readonly string[]): TaskRecord | undefined {
  return mostUrgent(targets.flatMap((target) => db.records<TaskRecord>(NEXT_READY_TASK, target)));
}

export function listDependents(db: Connection, prerequisite: number): TaskRecord[] {
  return db.records(
    'SELECT t.task FROM task_order o JOIN tasks t ON t.number = o.task WHERE o.prerequisite = ? ORDER BY o.task',
    prerequisite,
  );
}

export function listHeldTasks(db: Connection, holder?: string): TaskRecord[] {
  return holder === undefined
    ? db.records('SELECT task FROM tasks INDEXED BY tasks_held WHERE held_by IS NOT NULL')
    : db.records('SELECT task FROM tasks WHERE held_by = ?', holder);
}

export function listHolders(db: Connection): string[] {
  return db.column(
    'SELECT held_by FROM tasks INDEXED BY tasks_held WHERE held_by IS NOT NULL UNION SELECT holder FROM reservations',
  );
}

export function readTaskDetail(db: Connection, task: number, mostSteps: number): { body: string; steps: TaskStep[] } {
  const steps = db.all<TaskStep>(
    'SELECT at, author AS "by", status, note FROM task_steps WHERE task = ? ORDER BY step DESC LIMIT +?',
    task,
    mostSteps,
  );
  return {
    body: db.get<{ body: string }>('SELECT body FROM task_bodies WHERE task = ?', task)?.body ?? '',
    steps: steps.reverse(),
  };
}

const among = (list: string): string => `IN (SELECT value FROM json_each(${list}))`;

export function listTasks(db: Connection, query: TaskQuery): TaskRecord[] {
  const { statuses, onlyReady, creator, label, project, visibleTo, fromEnd, after, limit } = query;
  const beyond = fromEnd && after > 0 ? 'number < :after' : 'number > :after';
  const conditions = [
    statuses.length > 0 && `status ${among(':statuses')}`,
    onlyReady && "status = 'open' AND ready_rank IS NOT NULL",
    query.for && `(held_by = :alias OR (status = 'open' AND target ${among(':targets')}))`,
    creator !== undefined && "task ->> 'creator' = :creator",
    label !== undefined && `:label ${among("task, '$.labels'")}`,
    project !== undefined && `:project ${among("task, '$.projects'")}`,
    visibleTo &&
      `(${sharesProject("task, '$.projects'")} OR :viewer IN (target, task ->> 'creator', task ->> 'holder'))`,
  ].filter((condition) => typeof condition === 'string');

  return db.records(
    `SELECT task FROM tasks WHERE ${[beyond, ...conditions].join(' AND ')} ORDER BY number ${fromEnd ? 'DESC' : ''} LIMIT +:limit`,
    {
      statuses: JSON.stringify(statuses),
      alias: query.for?.alias ?? null,
      targets: JSON.stringify(query.for?.targets ?? []),
      creator: creator ?? null,
      label: label ?? null,
      project: project ?? null,
      viewer: visibleTo?.alias ?? null,
      viewerProjects: JSON.stringify(visibleTo?.projects ?? []),
      after,
      limit,
    },
  );
}
