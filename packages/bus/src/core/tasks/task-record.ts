import { BusError, isFinalStatus, LIMITS, quote, type BusEvent, type Task, type TaskSummary } from '@crewline/protocol';
import type { Audience, Change, MessageRecord, TaskRecord, TaskStep } from '@crewline/store';
import { toTime } from '../../engine/clock.ts';
import type { View } from '../../engine/view.ts';
import { isVisibleTo, workAudienceOf } from '../access/visibility.ts';
import type { Actor } from '../agents/actor.ts';
import { endOf } from '../leases/lease.ts';
import { describePlan } from '../plans/describe-plan.ts';

type TaskEventType = Extract<BusEvent['type'], `task.${string}`>;

export const taskIdOf = (number: number): string => `t${number}`;
export const threadOf = ({ number }: TaskRecord): string => `task/${taskIdOf(number)}`;
export const isReady = ({ status, unmet }: TaskRecord): boolean => status === 'open' && unmet === 0;

/** No alias has an @, and every group has. */
export const isInPool = ({ target }: Pick<TaskRecord, 'target'>): boolean => target.includes('@');

export const authorOf = ({ author, creator }: TaskRecord): string => author ?? creator;

/** It has ended without being completed, so nothing that comes after it can become ready. */
export const isDeadEnd = ({ status }: TaskRecord): boolean => isFinalStatus(status) && status !== 'completed';

export function taskNumberOfThread(thread: string): number | undefined {
  const digits = /^task\/t([1-9]\d{0,14})$/.exec(thread)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function putTask(before: TaskRecord | undefined, task: TaskRecord, type: TaskEventType, by: string): Change {
  const { title, status, holder, creator, target, projects } = task;
  return {
    type: 'put-task',
    task,
    before,
    event: {
      type,
      task: taskIdOf(task.number),
      title,
      status,
      ready: isReady(task),
      holder,
      creator,
      target,
      projects,
      by,
      vault: task.inNote?.vault,
    },
  };
}

/** Adds to a task's history. The features are not told of a step that came from the task's note, which has it already. */
export function addStep({ hooks }: View, task: TaskRecord, step: TaskStep, isFromNote = false): Change[] {
  const added = isFromNote ? [] : hooks.flatMap(({ onTaskStep }) => onTaskStep?.(task, step) ?? []);
  return [{ type: 'add-task-step', task: task.number, step }, ...added];
}

export function toStep({ at, by, status, note, kind }: TaskStep): Task['history'][number] {
  return { at: toTime(at), by, status, note, ...(kind && { kind }) };
}

export function isTaskVisible(
  { creator, target, holder, projects }: TaskRecord,
  audience: Audience | undefined,
): boolean {
  return isVisibleTo(audience, [creator, target, holder ?? ''], projects);
}

/** No task has the number 0. */
export const numberOf = (typed: string): number => Number(/^t?([1-9]\d{0,14})$/i.exec(typed)?.[1] ?? 0);

export async function findTask(view: View, typed: string, audience: Audience | undefined): Promise<TaskRecord> {
  const number = numberOf(typed);
  const [task] = await view.read((store) => store.findTasks([number]));
  if (!task && number > 0 && number < (await view.read((store) => store.lastTaskNumber())))
    throw new BusError(
      'pruned',
      `The task ${taskIdOf(number)} was finished, and has been pruned. Create a new one if there is more to do.`,
      { id: typed },
    );
  if (!task)
    throw new BusError('unknown_task', `No task has the id ${quote(typed)}. List the tasks to find its id.`, {
      id: typed,
    });
  if (isTaskVisible(task, audience)) return task;
  throw new BusError(
    'not_visible',
    `The task ${taskIdOf(number)} is neither yours nor your project's. Ask its creator, or the operator.`,
    { id: typed },
  );
}

export async function findTaskFor(view: View, actor: Actor, typed: string): Promise<TaskRecord> {
  return findTask(view, typed, await workAudienceOf(view, actor));
}

/** The same for many, in one read. */
export async function findTasksFor(view: View, actor: Actor, typed: readonly string[]): Promise<TaskRecord[]> {
  if (typed.length === 0) return [];
  const visible = new Map((await visibleAmong(view, actor, typed)).map((task) => [task.number, task]));
  const tasks: TaskRecord[] = [];
  for (const id of typed) tasks.push(visible.get(numberOf(id)) ?? (await findTaskFor(view, actor, id)));
  return tasks;
}

/** Leaves out, without a refusal, those that do not exist or are not the actor's to see. */
export async function visibleAmong(view: View, actor: Actor, typed: readonly string[]): Promise<TaskRecord[]> {
  const audience = await workAudienceOf(view, actor);
  const found = await view.read((store) => store.findTasks([...new Set(typed.map(numberOf))]));
  return found.filter((task) => isTaskVisible(task, audience));
}

export async function unmetOf(view: View, after: readonly number[]): Promise<TaskRecord[]> {
  return (await view.read((store) => store.findTasks(after))).filter(({ status }) => status !== 'completed');
}

export async function summariseTask(view: View, task: TaskRecord): Promise<TaskSummary> {
  const { title, status, holder, creator, target, projects, priority, labels, lease } = task;
  return {
    id: taskIdOf(task.number),
    title,
    status,
    ready: isReady(task),
    holder,
    creator,
    author: task.author,
    target,
    projects,
    priority,
    labels,
    after: task.after.map(taskIdOf),
    thread: threadOf(task),
    created: toTime(task.createdAt),
    updated: toTime(task.updatedAt),
    leaseExpires: lease && toTime(await endOf(view, lease, holder ?? '')),
    review: task.reviewer,
    land: task.lands,
    reworks: task.reworks,
    landed: task.landed,
  };
}

/** `planned` is what a plan adds that the store does not hold yet. */
export async function describeTask(
  view: View,
  task: TaskRecord,
  planned: { step?: TaskStep; body?: string } = {},
): Promise<Task> {
  const { body, steps } = await view.read((store) =>
    store.readTaskDetail(task.number, LIMITS.pageSize, LIMITS.historyBytes),
  );
  const prerequisites = await view.read((store) => store.findTasks(task.after));
  const described: Task = {
    ...(await summariseTask(view, task)),
    body: planned.body ?? body,
    waitsOn: prerequisites.filter(({ status }) => status !== 'completed').map(({ number }) => taskIdOf(number)),
    git: task.git ?? null,
    inputs: await Promise.all(prerequisites.map((each) => inputOf(view, each))),
    history: [...steps, ...(planned.step ? [planned.step] : [])].map(toStep),
  };
  if (task.inPlan) described.plan = await describePlan(view, task.inPlan);
  for (const hooks of view.hooks) Object.assign(described, await hooks.describeTask?.(view, task));
  return described;
}

export function resultOf(note: string | null | undefined): string | null {
  if (note === null || note === undefined) return null;
  return note.length > LIMITS.resultLength ? `${note.slice(0, LIMITS.resultLength).toWellFormed()}…` : note;
}

async function inputOf(
  view: View,
  { number, status, holder, result, git, landed }: TaskRecord,
): Promise<Task['inputs'][number]> {
  const id = taskIdOf(number);
  if (status !== 'completed') return { id, by: holder, note: null, git: null };
  // A record from an earlier release has its result only in its history.
  const [last] = result === undefined ? (await view.read((store) => store.readTaskDetail(number, 1))).steps : [];
  return { id, by: last?.by ?? holder, note: result ?? resultOf(last?.note), git: git ?? null, landed };
}

export function isOffer({ header: { kind, thread } }: MessageRecord): boolean {
  return kind === 'todo' && /^(task|offers)\//.test(thread);
}
