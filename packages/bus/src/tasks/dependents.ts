import { isFinalStatus } from '@crewline/protocol';
import type { Change, TaskRecord } from '@crewline/store';
import type { Batch } from '../engine/batch.ts';
import type { View } from '../engine/view.ts';
import { creatorOf, offer, taskNotice } from './task-mail.ts';
import { idOf, isReady, putTask } from './task-record.ts';

const MOST_LISTED = 20;

/** What a task's change of status does to those that come after it. */
export async function affectDependents(
  batch: Batch,
  before: TaskRecord,
  task: TaskRecord,
  by: string,
): Promise<Change[]> {
  const completions = Number(task.status === 'completed') - Number(before.status === 'completed');
  if (completions === 0) return isFinalStatus(task.status) ? warnOfDeadEnd(batch, task) : [];

  const changes: Change[] = [];
  for (const waiting of await batch.read((store) => store.listDependents(task.number))) {
    const dependent = { ...waiting, unmet: waiting.unmet - completions };
    changes.push(putTask(dependent, isReady(dependent) ? 'task.ready' : 'task.reordered', by));
    if (isReady(dependent)) changes.push(...(await offer(batch, dependent)));
  }
  return changes;
}

/** Every open task that comes after this one, however far after. */
async function stuckBehind(view: View, first: TaskRecord): Promise<TaskRecord[]> {
  const stuck = new Map([[first.number, first]]);
  for (const number of stuck.keys()) {
    for (const task of await view.read((store) => store.listDependents(number)))
      if (task.status === 'open') stuck.set(task.number, task);
  }
  return [...stuck.values()].slice(1);
}

async function warnOfDeadEnd(batch: Batch, ended: TaskRecord): Promise<Change[]> {
  const byCreator = new Map<string, [TaskRecord, ...TaskRecord[]]>();
  for (const task of await stuckBehind(batch, ended)) {
    const theirs = byCreator.get(task.creator);
    if (theirs) theirs.push(task);
    else byCreator.set(task.creator, [task]);
  }

  const id = idOf(ended.number);
  const changes: Change[] = [];
  for (const tasks of byCreator.values()) {
    const ids =
      tasks
        .slice(0, MOST_LISTED)
        .map(({ number }) => idOf(number))
        .join(', ') + (tasks.length > MOST_LISTED ? ' and more' : '');
    const body = `${id} is ${ended.status}, so what comes after it cannot become ready: ${ids}.\n\nHave ${id} reopened, take it out of the order, or cancel them.\n`;
    changes.push(
      ...taskNotice(
        batch,
        tasks[0],
        await creatorOf(batch, tasks[0]),
        `Your tasks wait on ${id}, which is ${ended.status}`,
        body,
      ),
    );
  }
  return changes;
}

/** The ids along a way from `from` back through prerequisites to `to`, if there is one. */
export async function pathBetween(view: View, from: TaskRecord, to: number): Promise<string[] | undefined> {
  const reachedFrom = new Map<number, number | undefined>([[from.number, undefined]]);
  for (const number of reachedFrom.keys()) {
    if (number === to) break;
    const [task] = await view.read((store) => store.findTasks([number]));
    for (const next of task?.after ?? []) if (!reachedFrom.has(next)) reachedFrom.set(next, number);
  }
  if (!reachedFrom.has(to)) return undefined;
  const path: string[] = [];
  for (let at: number | undefined = to; at !== undefined; at = reachedFrom.get(at)) path.push(idOf(at));
  return path.reverse();
}
