import { isFinalStatus } from '@crewline/protocol';
import type { Change, TaskRecord } from '@crewline/store';
import type { Batch } from '../engine/batch.ts';
import type { View } from '../engine/view.ts';
import { byCreator, creatorOf, offer, taskNotice } from './task-mail.ts';
import { isReady, putTask, taskIdOf } from './task-record.ts';
import { targetsOf } from './task-target.ts';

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
    if (isReady(dependent))
      changes.push(...(await offer(batch, dependent)), ...(await tellCreatorWhoCanTake(batch, dependent, by)));
    if (completions < 0 && dependent.lease) changes.push(...(await warnHolder(batch, dependent, task)));
  }
  return changes;
}

/** An offer is mail from the creator, and so leaves out the creator. */
async function tellCreatorWhoCanTake(batch: Batch, task: TaskRecord, by: string): Promise<Change[]> {
  const creator = task.creator === by ? undefined : await batch.agent(task.creator);
  if (!creator || !targetsOf(creator).includes(task.target)) return [];
  const id = taskIdOf(task.number);
  return taskNotice(
    batch,
    task,
    creator,
    `Task ${id} is ready`,
    `All that ${id} comes after is completed, so it can be claimed.\n`,
  );
}

async function warnHolder(batch: Batch, task: TaskRecord, reopened: TaskRecord): Promise<Change[]> {
  const holder = await batch.agent(task.holder ?? '');
  const [id, first] = [taskIdOf(task.number), taskIdOf(reopened.number)];
  const body = `You hold ${id}, which comes after ${first}, and that has been reopened. Go on only if its result does not matter.\n`;
  return holder ? taskNotice(batch, task, holder, `Task ${first} was reopened under ${id}`, body) : [];
}

/** A warning for each unmet prerequisite that will never be completed as things stand. */
export function deadEndsAmong(unmet: readonly TaskRecord[]): string[] {
  return unmet
    .filter(({ status }) => isFinalStatus(status))
    .map(
      ({ number, status }) =>
        `It comes after ${taskIdOf(number)}, which is ${status}, so it is not ready until that is reopened and completed.`,
    );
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
  const id = taskIdOf(ended.number);
  const changes: Change[] = [];
  for (const [first, ids] of byCreator(await stuckBehind(batch, ended))) {
    const subject = `Your tasks wait on ${id}, which is ${ended.status}`;
    const body = `${id} is ${ended.status}, so what comes after it cannot become ready: ${ids}.\n\nHave ${id} reopened, take it out of the order, or cancel them.\n`;
    changes.push(...taskNotice(batch, first, await creatorOf(batch, first), subject, body));
  }
  return changes;
}
