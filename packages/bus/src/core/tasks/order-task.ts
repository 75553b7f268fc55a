import { BusError, LIMITS, type ParsedInput } from '@crewline/protocol';
import type { Change, TaskRecord } from '@crewline/store';
import type { View } from '../../engine/view.ts';
import type { Sender } from '../agents/actor.ts';
import { MAX_LISTED } from '../mail/bus-notice.ts';
import type { Call, Runtime } from '../runtime.ts';
import { deadEndsAmong } from './dead-ends.ts';
import {
  authorOf,
  describeTask,
  findTaskFor,
  findTasksFor,
  isReady,
  putTask,
  taskIdOf,
  unmetOf,
} from './task-record.ts';
import { writeTask, type TaskAnswer } from './task-write.ts';
import { checkTransition } from './transitions.ts';

export function orderTask(runtime: Runtime, input: ParsedInput<'orderTask'>, call: Call): Promise<TaskAnswer> {
  return writeTask(runtime, call, ['orderTask', input], async (batch, sender) => {
    const before = await findTaskFor(batch, sender, input.id);
    checkTransition(sender, before, 'order', 'open');
    const added = await findTasksFor(batch, sender, input.add);
    await refuseCycle(batch, before, added);
    const removed = (await findTasksFor(batch, sender, input.remove)).map(({ number }) => number);
    const stranger = removed.find((number) => !before.after.includes(number));
    if (stranger !== undefined)
      throw new BusError(
        'invalid_input',
        `${taskIdOf(before.number)} does not come after ${taskIdOf(stranger)}. Show the task to see its order.`,
      );

    const after = [...before.after, ...added.map(({ number }) => number)].filter((number) => !removed.includes(number));
    const { task, changes, warnings } = await planOrder(batch, sender, before, after);
    return { changes, result: { task: await describeTask(batch, task), warnings } };
  });
}

/** The one way in which a task's prerequisites change. That they make no cycle is checked before. */
export async function planOrder(
  view: View,
  { alias }: Sender,
  before: TaskRecord,
  after: readonly number[],
): Promise<{ task: TaskRecord; changes: Change[]; warnings: string[] }> {
  const { order, warnings } = await orderAfter(view, after);
  const task = { ...before, ...order, updatedAt: view.now };
  const becomesReady = isReady(task) && !isReady(before);
  if (becomesReady) task.offer = { at: view.now, from: authorOf(task), except: [authorOf(task), alias] };
  const changes: Change[] = [
    { type: 'set-task-order', task: task.number, after: task.after },
    putTask(before, task, becomesReady ? 'task.ready' : 'task.reordered', alias),
  ];
  return { task, changes, warnings };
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

/** One walk forward from the task answers for all that are added. */
export async function refuseCycle(view: View, task: TaskRecord, added: readonly TaskRecord[]): Promise<void> {
  if (added.length === 0) return;
  const later = new Set(await view.read((store) => store.listTasksAfter(task.number, { onlyOpen: false })));
  let link = added.find(({ number }) => number === task.number || later.has(number));
  if (!link) return;

  // Each later task comes directly after this one or after another later one, so going back always leads here.
  const path = [taskIdOf(task.number)];
  while (link && link.number !== task.number && path.length <= MAX_LISTED) {
    path.push(taskIdOf(link.number));
    const back: number[] = link.after.includes(task.number)
      ? [task.number]
      : link.after.filter((number) => later.has(number));
    [link] = await view.read((store) => store.findTasks(back.slice(0, 1)));
  }
  path.push(...(link?.number === task.number ? [] : ['…']), taskIdOf(task.number));
  throw new BusError(
    'task_cycle',
    `That would make a cycle, in which none could ever start: ${path.join(' after ')}. Take one of those out first.`,
    { path },
  );
}
