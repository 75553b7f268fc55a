import { isDeepStrictEqual } from 'node:util';
import { isEvent } from '@crewline/protocol';
import type { CascadeRecord, Change, TaskRecord } from '@crewline/store';
import { MAX_SLEEP_MS, runJob } from '../../engine/background.ts';
import type { Batch, Steps } from '../../engine/batch.ts';
import { pacer } from '../../engine/pace.ts';
import type { View } from '../../engine/view.ts';
import type { Runtime } from '../runtime.ts';
import { firstOfEachCreator, stuckBehind, tellOfDeadEnd, withdrawDeadEnd } from './dead-ends.ts';
import { tellOfTasks, type TaskNotice } from './task-notices.ts';
import { authorOf, isDeadEnd, isReady, putTask, taskIdOf } from './task-record.ts';

// A change of status reaches a few dependents in its own batch. For more it is stored, and goes on in steps that other
// writes can pass between. Each step counts afresh, so it can be repeated, or taken by any daemon.

const STEP_TASKS = 100;

/** Counting a task's unmet prerequisites reads each of them. */
const STEP_PREREQUISITES = 5000;

/** How long a caller is kept waiting for the steps. It is less than a client's timeout. */
const TIMEOUT_MS = 10_000;

export async function startCascades(batch: Steps, changes: readonly Change[]): Promise<void> {
  const moved = new Map<number, CascadeRecord>();
  const reopened: TaskRecord[] = [];
  for (const change of changes) {
    if (change.type !== 'put-task' || !change.before || !isEvent(change.event, 'task')) continue;
    const { before, task, event } = change;
    if (isDeadEnd(before) && !isDeadEnd(task)) reopened.push(task);
    const matters = isDeadEnd(task) || [before.status, task.status].includes('completed');
    if (matters && before.status !== task.status) moved.set(task.number, { task: task.number, by: event.by, after: 0 });
  }

  for (const task of reopened) batch.stage(await withdrawDeadEnd(batch, task));
  const roomUpTo = changes.length + STEP_TASKS;
  for (const cascade of moved.values()) {
    const rest = changes.length < roomUpTo ? await takeStep(batch, cascade) : cascade;
    if (rest) batch.stage([{ type: 'put-cascade', cascade: rest }]);
  }
}

/** Gives what remains to be done, if anything. */
async function takeStep(batch: Steps, cascade: CascadeRecord): Promise<CascadeRecord | undefined> {
  const numbers = await batch.read((store) => store.listDependents(cascade.task, cascade.after ?? 0, STEP_TASKS));
  if (numbers.length === 0 && cascade.after === 0) return undefined;
  const [moved, ...loaded] = await batch.read((store) => store.findTasks([cascade.task, ...numbers]));
  if (moved?.number !== cascade.task) return undefined;

  let prerequisites = 0;
  const dependents = loaded.filter(({ after }) => (prerequisites += after.length) <= STEP_PREREQUISITES);
  batch.stage(await recount(batch, moved, dependents, cascade.by));
  if (dependents.length < loaded.length || numbers.length === STEP_TASKS)
    return { ...cascade, after: dependents.at(-1)?.number ?? 0 };
  if (!isDeadEnd(moved)) return undefined;

  const stuck = await stuckBehind(batch, moved, STEP_TASKS + 1);
  if (stuck.length > STEP_TASKS) return { ...cascade, after: null };
  batch.stage(await tellOfDeadEnd(batch, moved, await firstOfEachCreator(batch, stuck), cascade.by));
  return undefined;
}

async function recount(
  batch: Batch,
  moved: TaskRecord,
  dependents: readonly TaskRecord[],
  by: string,
): Promise<Change[]> {
  const counts = await batch.read((store) => store.countUnmet(dependents.map(({ number }) => number)));
  const changes: Change[] = [];
  const notices: TaskNotice[] = [];
  for (const [index, before] of dependents.entries()) {
    const task = { ...before, unmet: counts[index] ?? 0 };
    if (task.unmet === before.unmet) continue;
    const from = authorOf(task);
    if (isReady(task)) task.offer = { at: batch.now, from, except: from === by ? [from] : [] };
    changes.push(putTask(before, task, isReady(task) ? 'task.ready' : 'task.reordered', by));

    const to = task.lease && task.unmet > before.unmet ? await batch.agent(task.holder ?? '') : undefined;
    if (!to || to.alias === by) continue;
    const [id, first] = [taskIdOf(task.number), taskIdOf(moved.number)];
    const body = `You hold ${id}, which comes after ${first}, and that has been reopened. Go on only if its result does not matter.\n`;
    notices.push({ to, task, subject: `Task ${first} was reopened under ${id}`, body });
  }
  return [...changes, ...(await tellOfTasks(batch, 'reopenedUnder', notices))];
}

async function findCascade(view: View, task: number): Promise<CascadeRecord | undefined> {
  return (await view.read((store) => store.listCascades())).find((cascade) => cascade.task === task);
}

async function advance(runtime: Runtime, cascade: CascadeRecord): Promise<void> {
  const { view } = runtime;
  // A long walk only reads, so it is made before the batch.
  const [ended] = cascade.after === null ? await view.read((store) => store.findTasks([cascade.task])) : [];
  const stuck = ended ? await firstOfEachCreator(view, await stuckBehind(view, ended), pacer()) : [];

  await runtime.writeSteps(async (batch) => {
    if (!isDeepStrictEqual(await findCascade(batch, cascade.task), cascade)) return { changes: [], result: undefined };
    const rest = cascade.after === null ? undefined : await takeStep(batch, cascade);
    const changes = ended && isDeadEnd(ended) ? await tellOfDeadEnd(batch, ended, stuck, cascade.by) : [];
    changes.push(rest ? { type: 'put-cascade', cascade: rest } : { type: 'remove-cascade', task: cascade.task });
    return { changes, result: undefined };
  });
}

/** Runs until the bus stops. What a daemon left unfinished goes on at the next start. */
export function continueCascades(runtime: Runtime): Promise<void> {
  return runJob(runtime, async () => {
    let cascades: CascadeRecord[] = [];
    const areAny = async (): Promise<boolean> => (cascades = await runtime.store.listCascades()).length > 0;
    await runtime.journal.until('ready task', areAny, { timeoutMs: MAX_SLEEP_MS });
    for (const cascade of cascades) await advance(runtime, cascade);
    return 'again';
  });
}

/** Helps with a task's steps, so that whoever changed it finds its dependents up to date when the call returns. */
export async function awaitCascade(runtime: Runtime, task: number): Promise<void> {
  const deadline = runtime.clock.now() + TIMEOUT_MS;
  while (runtime.clock.now() < deadline && !runtime.journal.closed) {
    const cascade = await findCascade(runtime.view, task);
    if (!cascade) return;
    await advance(runtime, cascade);
  }
}
