import { BusError, LIMITS, type ParsedInput } from '@crewline/protocol';
import type { Change, TaskRecord } from '@crewline/store';
import type { Sender } from '../agents/actor.ts';
import type { Call, Runtime } from '../engine/runtime.ts';
import type { View } from '../engine/view.ts';
import { audienceOf, projectsOf } from '../mail/visibility.ts';
import { deadEndsAmong, pathBetween } from './dependents.ts';
import { offer } from './task-mail.ts';
import { describeTask, findTask, findTaskFor, idOf, isReady, putTask, unmetOf } from './task-record.ts';
import { resolveTaskTarget } from './task-target.ts';
import { writeTask, type TaskAnswer } from './task-write.ts';
import { checkTransition } from './transitions.ts';

async function findTasks(view: View, sender: Sender, ids: readonly string[]): Promise<TaskRecord[]> {
  const audience = await audienceOf(view, sender);
  const tasks: TaskRecord[] = [];
  for (const id of ids) tasks.push(await findTask(view, id, audience));
  return tasks;
}

/** The order of a task that comes after these, and a warning for each that will never be completed as things stand. */
async function orderAfter(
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

export function createTask(runtime: Runtime, input: ParsedInput<'createTask'>, call: Call): Promise<TaskAnswer> {
  return writeTask(runtime, call, ['createTask', input], async (batch, sender) => {
    const resolved = await resolveTaskTarget(batch, sender, input);
    const { order, warnings } = await orderAfter(
      batch,
      (await findTasks(batch, sender, input.after)).map(({ number }) => number),
    );
    const { title, body, priority, labels = [] } = input;
    const task: TaskRecord = {
      number: (await batch.read((store) => store.lastTaskNumber())) + 1,
      title,
      status: 'open',
      priority,
      labels,
      creator: sender.alias,
      target: resolved.target,
      projects: projectsOf([sender.kind === 'agent' ? sender.agent.project : null, resolved.project]),
      holder: null,
      lease: null,
      ...order,
      createdAt: batch.now,
      updatedAt: batch.now,
    };
    const step = { at: batch.now, by: sender.alias, status: 'open', note: null } as const;
    const changes: Change[] = [
      ...resolved.changes,
      putTask(task, 'task.created', sender.alias),
      { type: 'set-task-order', task: task.number, after: task.after },
      { type: 'add-task-body', task: task.number, body },
      { type: 'add-task-step', task: task.number, step },
      ...(sender.kind === 'outsider' ? [{ type: 'add-outside-sender', alias: sender.alias } as const] : []),
      ...(isReady(task) ? await offer(batch, task, { body }) : []),
    ];
    return {
      changes,
      result: { task: await describeTask(batch, task, { step, body }), warnings: [...resolved.warnings, ...warnings] },
    };
  });
}

export function orderTask(runtime: Runtime, input: ParsedInput<'orderTask'>, call: Call): Promise<TaskAnswer> {
  return writeTask(runtime, call, ['orderTask', input], async (batch, sender) => {
    const before = await findTaskFor(batch, sender, input.id);
    checkTransition(sender, before, 'order', 'open');
    const added = await findTasks(batch, sender, input.add);
    for (const prerequisite of added) await refuseCycle(batch, before, prerequisite);
    const removed = (await findTasks(batch, sender, input.remove)).map(({ number }) => number);
    const stranger = removed.find((number) => !before.after.includes(number));
    if (stranger !== undefined)
      throw new BusError(
        'invalid_input',
        `${idOf(before.number)} does not come after ${idOf(stranger)}. Show the task to see its order.`,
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

async function refuseCycle(view: View, task: TaskRecord, prerequisite: TaskRecord): Promise<void> {
  const back = await pathBetween(view, prerequisite, task.number);
  if (!back) return;
  const path = [idOf(task.number), ...back];
  throw new BusError(
    'task_cycle',
    `That would make a cycle, in which none could ever start: ${path.join(' after ')}. Take one of those out first.`,
    { path },
  );
}
