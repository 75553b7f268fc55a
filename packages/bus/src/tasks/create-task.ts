import type { ParsedInput } from '@crewline/protocol';
import type { Change, TaskRecord } from '@crewline/store';
import { ownerFor } from '../access/owners.ts';
import { projectsOf, sharedWith } from '../access/visibility.ts';
import type { Sender } from '../agents/actor.ts';
import { checkRoom } from '../crews/capacity.ts';
import { refuseMember } from '../crews/edges.ts';
import type { Batch } from '../engine/batch.ts';
import type { Call, Runtime } from '../engine/runtime.ts';
import { awaitNote, newNoteKey, unwrittenNote } from '../vaults/new-note.ts';
import { orderAfter } from './order-task.ts';
import { addStep, describeTask, findTasksFor, putTask, whereNoted } from './task-record.ts';
import { resolveTaskTarget, type ResolvedTarget } from './task-target.ts';
import { writeTask, type PlannedTask, type TaskAnswer } from './task-write.ts';

type Draft = Pick<TaskRecord, 'title' | 'priority' | 'inNote' | 'author'> & {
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
  { title, body, priority, labels = [], after, inNote, author, isFromNote }: Draft,
): Promise<PlannedTask & { warnings: string[] }> {
  const { order, warnings } = await orderAfter(
    batch,
    (await findTasksFor(batch, sender, after)).map(({ number }) => number),
  );
  const task: TaskRecord = {
    number: (await batch.read((store) => store.lastTaskNumber())) + 1,
    title,
    status: 'open',
    priority,
    labels,
    creator: sender.alias,
    author: author === sender.alias ? undefined : author,
    owner: ownerFor(sender),
    target: resolved.target,
    projects: projectsOf([sender.kind === 'agent' ? sharedWith(sender.agent) : null, resolved.project]),
    holder: null,
    lease: null,
    ...order,
    offer: { at: batch.now, from: author ?? sender.alias, except: [author ?? sender.alias] },
    inNote,
    createdAt: batch.now,
    updatedAt: batch.now,
  };
  await checkRoom(batch, task);
  const step = { at: batch.now, by: sender.alias, status: 'open', note: null } as const;
  const changes: Change[] = [
    ...resolved.changes,
    putTask(undefined, task, 'task.created', sender.alias),
    { type: 'set-task-order', task: task.number, after: task.after },
    { type: 'put-task-body', task: task.number, body },
    ...addStep(task, step, isFromNote),
    ...(sender.kind === 'outsider' ? [{ type: 'add-outside-sender', alias: sender.alias } as const] : []),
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
