import type { TaskQuery } from '../../queries.ts';
import type { TaskRecord, TaskStep } from '../../records/tasks.ts';
import { mostUrgent, stepOfRow, taskValues, type StepRow } from '../../rows/tasks.ts';
import type { Connection } from '../connection.ts';
import { inOrder } from '../in-order.ts';

const INSERT_TASK =
  'INSERT INTO tasks (number, status, target, ready_rank, held_by, task) VALUES ($1, $2, $3, $4, $5, $6)';

export function addTask(db: Connection, task: TaskRecord): void {
  db.run(INSERT_TASK, ...taskValues(task));
}

export function putTask(db: Connection, task: TaskRecord): void {
  db.run(
    `${INSERT_TASK} ON CONFLICT (number) DO UPDATE SET status = $2, target = $3, ready_rank = $4, held_by = $5, task = $6`,
    ...taskValues(task),
  );
}

export function putTaskBody(db: Connection, task: number, body: string): void {
  db.run('INSERT INTO task_bodies (task, body) VALUES ($1, $2) ON CONFLICT (task) DO UPDATE SET body = $2', task, body);
}

export function addTaskStep(db: Connection, task: number, { at, by, status, note, kind }: TaskStep): void {
  const sql = 'INSERT INTO task_steps (task, at, author, status, note, kind) VALUES ($1, $2, $3, $4, $5, $6)';
  db.run(sql, task, at, by, status, note, kind ?? null);
}

export async function lastTaskNumber(db: Connection): Promise<number> {
  return (await db.value<number | null>('SELECT max(number) FROM tasks')) ?? 0;
}

export async function findTasks(db: Connection, numbers: readonly number[]): Promise<TaskRecord[]> {
  if (numbers.length === 0) return [];
  const found = await db.records<TaskRecord>('SELECT task FROM tasks WHERE number = ANY($1)', numbers);
  return inOrder(numbers, found, ({ number }) => number);
}

export async function nextReadyTask(db: Connection, targets: readonly string[]): Promise<TaskRecord | undefined> {
  const heads = await db.records<TaskRecord>(
    `SELECT head.task FROM unnest($1::text[]) asked, LATERAL (
       SELECT task FROM tasks WHERE target = asked AND ready_rank IS NOT NULL ORDER BY ready_rank, number LIMIT 1
     ) head`,
    targets,
  );
  return mostUrgent(heads);
}

export function listReadyTasks(db: Connection, target: string, limit: number): Promise<TaskRecord[]> {
  const sql =
    'SELECT task FROM tasks WHERE target = $1 AND ready_rank IS NOT NULL ORDER BY ready_rank, number LIMIT $2';
  return db.records(sql, target, limit);
}

export function listHeldTasks(db: Connection, holder?: string): Promise<TaskRecord[]> {
  return holder === undefined
    ? db.records('SELECT task FROM tasks WHERE held_by IS NOT NULL ORDER BY held_by, number')
    : db.records('SELECT task FROM tasks WHERE held_by = $1 ORDER BY number', holder);
}

export function listStrandedTasks(db: Connection, limit: number): Promise<TaskRecord[]> {
  return db.records(
    `SELECT task FROM tasks WHERE ready_rank IS NOT NULL
       AND EXISTS (SELECT 1 FROM agents WHERE alias = target AND presence = 'departed') ORDER BY number LIMIT $1`,
    limit,
  );
}

export function listHolders(db: Connection): Promise<string[]> {
  return db.column(
    'SELECT held_by FROM tasks WHERE held_by IS NOT NULL UNION SELECT holder FROM reservations ORDER BY 1',
  );
}

/** The first row is the body. */
export async function readTaskDetail(
  db: Connection,
  task: number,
  maxSteps: number,
  maxNoteBytes = Number.MAX_SAFE_INTEGER,
): Promise<{ body: string; steps: TaskStep[] }> {
  const [first, ...steps] = await db.all<StepRow>(
    `SELECT at, author AS "by", status, note, kind FROM (
       SELECT step, at, author, status, note, kind FROM (
         SELECT *, sum(coalesce(octet_length(note), 0)) OVER (ORDER BY step DESC) AS bytes
         FROM task_steps WHERE task = $1 ORDER BY step DESC LIMIT $2
       ) latest WHERE bytes <= $3::bigint
       UNION ALL SELECT 0, NULL, NULL, NULL, (SELECT body FROM task_bodies WHERE task = $1), NULL
     ) detail ORDER BY step`,
    task,
    maxSteps,
    maxNoteBytes,
  );
  return { body: first?.note ?? '', steps: steps.map(stepOfRow) };
}

export function listTasks(db: Connection, query: TaskQuery): Promise<TaskRecord[]> {
  const { statuses, onlyReady, creator, label, project, visibleTo, fromEnd, after, limit } = query;
  const conditions = [
    fromEnd && after > 0 ? 'number < :after' : 'number > :after',
    statuses.length > 0 && 'status = ANY(:statuses)',
    onlyReady && 'ready_rank IS NOT NULL',
    query.for &&
      `(held_by = :alias OR (status = 'open' AND target = ANY(:targets))
        OR (status IN ('in_review', 'landing') AND fields_of(task) ->> 'holder' = :alias))`,
    creator !== undefined && "fields_of(task) ->> 'creator' = :creator",
    label !== undefined && "fields_of(task) -> 'labels' ? :label",
    project !== undefined && "fields_of(task) -> 'projects' ? :project",
    visibleTo &&
      `(fields_of(task) -> 'projects' ?| :viewerProjects
        OR :viewer IN (target, fields_of(task) ->> 'creator', fields_of(task) ->> 'holder'))`,
  ].filter((condition) => typeof condition === 'string');

  return db.records(
    `SELECT task FROM tasks WHERE ${conditions.join(' AND ')} ORDER BY number ${fromEnd ? 'DESC' : ''} LIMIT :limit`,
    {
      ...query.for,
      statuses,
      creator,
      label,
      project,
      viewer: visibleTo?.alias,
      viewerProjects: visibleTo?.projects,
      after,
      limit,
    },
  );
}
