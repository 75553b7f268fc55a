import { BusError, LIMITS, type ParsedInput } from '@crewline/protocol';
import type { Change, TaskRecord } from '@crewline/store';
import { ownerFor } from '../access/owners.ts';
import type { Sender } from '../agents/actor.ts';
import { checkRoom } from '../crews/capacity.ts';
import { refuseMember } from '../crews/edges.ts';
import type { Batch } from '../engine/batch.ts';
import type { Call, Runtime } from '../engine/runtime.ts';
import type { View } from '../engine/view.ts';
import { projectsOf, sharedWith } from '../mail/visibility.ts';
import { awaitNote, newNoteKey, unwrittenNote } from '../vaults/new-note.ts';
import { deadEndsAmong, pathBetween } from './dependents.ts';
import { offer } from './task-mail.ts';
import { addStep, describeTask, findTaskFor, idOf, isReady, putTask, unmetOf, whereNoted } from './task-record.ts';
import { resolveTaskTarget, type ResolvedTarget } from './task-target.ts';
import { writeTask, type PlannedTask, type TaskAnswer } from './task-write.ts';
import { checkTransition } from './transitions.ts';

async function findTasks(view: View, sender: Sender, ids: readonly string[]): Promise<TaskRecord[]> {
  const tasks: TaskRecord[] = [];
  for (const id of ids) tasks.push(await findTaskFor(view, sender, id));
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

type Draft = Pick<TaskRecord, 'title' | 'priority' | 'inNote'> & {
  body: string;
  labels?: string[];
  after: readonly string[];
  isFromNote?: boolean;
};

/** The one way in which a task comes to be. */
export async function planTask(
  batch: Batch,
  sender: Sender,
  resolved: ResolvedTarget,
  { title, body, priority, labels = [], after, inNote, isFromNote }: Draft,
): Promise<PlannedTask & { warnings: string[] }> {
  const { order, warnings } = await orderAfter(
    batch,
    (await findTasks(batch, sender, after)).map(({ number }) => number),
  );
  const task: TaskRecord = {
    number: (await batch.read((store) => store.lastTaskNumber())) + 1,
    title,
    status: 'open',
    priority,
    labels,
    creator: sender.alias,
    owner: ownerFor(sender),
    target: resolved.target,
    projects: projectsOf([sender.kind === 'agent' ? sharedWith(sender.agent) : null, resolved.project]),
    holder: null,
    lease: null,
    ...order,
    inNote,
    createdAt: batch.now,
    updatedAt: batch.now,
  };
  await checkRoom(batch, task);
  const step = { at: batch.now, by: sender.alias, status: 'open', note: null } as const;
  const changes: Change[] = [
    ...resolved.changes,
    putTask(task, 'task.created', sender.alias),
    { type: 'set-task-order', task: task.number, after: task.after },
    { type: 'put-task-body', task: task.number, body },
    ...addStep(task, step, isFromNote),
    ...(sender.kind === 'outsider' ? [{ type: 'add-outside-sender', alias: sender.alias } as const] : []),
    ...(isReady(task) ? await offer(batch, task, { body }) : []),
  ];
  return { task, step, changes, warnings: [...resolved.warnings, ...warnings] };
}

export async function createTask(runtime: Runtime, input: ParsedInput<'createTask'>, call: Call): Promise<TaskAnswer> {
  const written = await writeTask(runtime, call, ['createTask', input], async (batch, sender) => {
    if (input.vault !== undefined) refuseMember(sender, 'write to a vault');
    const inNote = input.vault === undefined ? undefined : await newNoteKey(batch, sender, input.vault);
    const resolved = await resolveTaskTarget(batch, sender, input);
    const { task, step, changes, warnings } = await planTask(batch, sender, resolved, { ...input, inNote });
    return {
      changes: inNote ? [...changes, unwrittenNote(inNote, task)] : changes,
      result: { task: await describeTask(batch, task, { step, body: input.body }), warnings },
    };
  });
  const created = call.caller.grant?.kind === 'sender' ? inOwnWords(written, input) : written;
  if (!created.task.vault) return created;

  const key = { vault: created.task.vault.name, identifier: created.task.vault.identifier };
  const warnings = [...created.warnings, ...(await awaitNote(runtime, key, call.signal))];
  return { task: { ...created.task, vault: await whereNoted(runtime.view, key) }, warnings };
}

/** A repeat under its key finds the task as it is now, and a sender's token must not read what others wrote in it. */
function inOwnWords({ task, warnings }: TaskAnswer, { title, body }: ParsedInput<'createTask'>): TaskAnswer {
  return { task: { ...task, title, body, history: task.history.filter(({ by }) => by === task.creator) }, warnings };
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
