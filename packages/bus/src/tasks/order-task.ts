import { BusError, LIMITS, type ParsedInput } from '@crewline/protocol';
import type { Change, TaskRecord } from '@crewline/store';
import type { Sender } from '../agents/actor.ts';
import type { Call, Runtime } from '../engine/runtime.ts';
import type { View } from '../engine/view.ts';
import { deadEndsAmong } from './dependents.ts';
import { offer } from './task-mail.ts';
import { describeTask, findTaskFor, isReady, putTask, taskIdOf, unmetOf } from './task-record.ts';
import { writeTask, type TaskAnswer } from './task-write.ts';
import { checkTransition } from './transitions.ts';

export function orderTask(runtime: Runtime, input: ParsedInput<'orderTask'>, call: Call): Promise<TaskAnswer> {
  return writeTask(runtime, call, ['orderTask', input], async (batch, sender) => {
    const before = await findTaskFor(batch, sender, input.id);
    checkTransition(sender, before, 'order', 'open');
    const added = await findTasksFor(batch, sender, input.add);
    for (const prerequisite of added) await refuseCycle(batch, before, prerequisite);
    const removed = (await findTasksFor(batch, sender, input.remove)).map(({ number }) => number);
    const stranger = removed.find((number) => !before.after.includes(number));
    if (stranger !== undefined)
      throw new BusError(
        'invalid_input',
        `${taskIdOf(before.number)} does not come after ${taskIdOf(stranger)}. Show the task to see its order.`,
      );

    const { order, warnings } = await orderAfter(
      batch,
      [...before.after, ...added.map(({ number }) => number)].filter((number) => !removed.includes(number)),
    );
    const task = { ...before, ...order, updatedAt: batch.now };
    const becomesReady = isReady(task) && !isReady(before);
    const changes: Change[] = [
      { type: 'set-task-order', task: task.number, after: task.after },
      putTask(task, becomesReady ? 'task.ready' : 'task.reordered', sender.alias),
      ...(becomesReady ? await offer(batch, task) : []),
    ];
    return { changes, result: { task: await describeTask(batch, task), warnings } };
  });
}

export async function findTasksFor(view: View, sender: Sender, ids: readonly string[]): Promise<TaskRecord[]> {
  const tasks: TaskRecord[] = [];
  for (const id of ids) tasks.push(await findTaskFor(view, sender, id));
  return tasks;
}

/** The order of a task that comes after these, and a warning for each that will never be completed as things stand. */
export async function orderAfter(
  view: View,
  numbers: readonly number[],
): Promise<{ order: Pick<TaskRecord, 'after' | 'unmet'>; warnings: string[] }> {
  const after = [...new Set(numbers)];
  if (after.length > LIMITS.prerequisites) {
    throw new BusError(
      'invalid_input',
      `A task comes after at most ${LIMITS.prerequisites} others. Put a task between that gathers some.`,
    );
  }
  const unmet = await unmetOf(view, after);
  return { order: { after, unmet: unmet.length }, warnings: deadEndsAmong(unmet) };
}

async function refuseCycle(view: View, task: TaskRecord, prerequisite: TaskRecord): Promise<void> {
  const back = await pathBetween(view, prerequisite, task.number);
  if (!back) return;
  const path = [taskIdOf(task.number), ...back];
  throw new BusError(
    'task_cycle',
    `That would make a cycle, in which none could ever start: ${path.join(' after ')}. Take one of those out first.`,
    { path },
  );
}

/** The ids along a way from `from` back through prerequisites to `to`, if there is one. */
async function pathBetween(view: View, from: TaskRecord, to: number): Promise<string[] | undefined> {
  const reachedFrom = new Map<number, number | undefined>([[from.number, undefined]]);
  for (const number of reachedFrom.keys()) {
    if (number === to) break;
    const [task] = await view.read((store) => store.findTasks([number]));
    for (const next of task?.after ?? []) if (!reachedFrom.has(next)) reachedFrom.set(next, number);
  }
  if (!reachedFrom.has(to)) return undefined;
  const path: string[] = [];
  for (let at: number | undefined = to; at !== undefined; at = reachedFrom.get(at)) path.push(taskIdOf(at));
  return path.reverse();
}
