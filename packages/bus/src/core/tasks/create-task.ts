import type { ParsedInput } from '@crewline/protocol';
import type { Change, TaskRecord } from '@crewline/store';
import type { Batch } from '../../engine/batch.ts';
import type { TaskAddition } from '../../engine/hooks.ts';
import { ownerFor } from '../access/owners.ts';
import { projectsOf, sharedWith } from '../access/visibility.ts';
import type { Sender } from '../agents/actor.ts';
import type { Call, Runtime } from '../runtime.ts';
import { checkRoom } from './capacity.ts';
import { orderAfter } from './order-task.ts';
import { requirementsOf } from './review/reviewers.ts';
import { addStep, describeTask, findTasksFor, putTask } from './task-record.ts';
import { resolveTaskTarget, type ResolvedTarget } from './task-target.ts';
import { writeTask, type PlannedTask, type TaskAnswer } from './task-write.ts';

type Draft = Pick<TaskRecord, 'title' | 'priority' | 'inNote' | 'inPlan' | 'author' | 'reviewer' | 'lands'> & {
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
  { title, body, priority, labels = [], after, inNote, inPlan, author, reviewer, lands, isFromNote }: Draft,
): Promise<PlannedTask & { warnings: string[] }> {
  const { order, warnings } = await orderAfter(
    batch,
    (await findTasksFor(batch, sender, after)).map(({ number }) => number),
  );
  await checkRoom(batch, resolved);
  const task: TaskRecord = {
    number: await batch.nextNumber('lastTaskNumber'),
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
    inPlan,
    reviewer,
    lands,
    createdAt: batch.now,
    updatedAt: batch.now,
  };
  const step = { at: batch.now, by: sender.alias, status: 'open', note: null } as const;
  const changes: Change[] = [
    ...resolved.changes,
    putTask(undefined, task, 'task.created', sender.alias),
    { type: 'set-task-order', task: task.number, after: task.after },
    { type: 'put-task-body', task: task.number, body },
    ...addStep(batch, task, step, isFromNote),
    ...(sender.kind === 'outsider' ? [{ type: 'add-outside-sender', alias: sender.alias } as const] : []),
  ];
  return { task, step, changes, warnings: [...resolved.warnings, ...warnings] };
}

export async function createTask(runtime: Runtime, input: ParsedInput<'createTask'>, call: Call): Promise<TaskAnswer> {
  const written = await writeTask(runtime, call, ['createTask', input], async (batch, sender) => {
    const additions: TaskAddition[] = [];
    for (const { beforeTaskCreated } of batch.hooks) {
      const addition = await beforeTaskCreated?.(batch, input, call.caller);
      if (addition) additions.push(addition);
    }
    const resolved = await resolveTaskTarget(batch, sender, input);
    const requirements = await requirementsOf(batch, sender, input, resolved);
    const draft = additions.reduce<Draft>((soFar, { fields }) => ({ ...soFar, ...fields }), {
      ...input,
      ...requirements.fields,
    });
    const { task, step, changes, warnings } = await planTask(batch, sender, resolved, draft);
    return {
      changes: [...requirements.changes, ...changes, ...additions.flatMap(({ changesFor }) => changesFor(task))],
      result: {
        task: await describeTask(batch, task, { step, body: input.body }),
        warnings: [...warnings, ...requirements.warnings],
      },
    };
  });
  let answer = call.caller.grant?.kind === 'sender' ? inOwnWords(written, input) : written;
  for (const { afterTaskCreated } of runtime.view.hooks)
    answer = (await afterTaskCreated?.(runtime, answer, call.signal)) ?? answer;
  return answer;
}

/** A repeat under its key finds the task as it is now, and a sender's token must not read what others wrote in it. */
function inOwnWords({ task, warnings }: TaskAnswer, { title, body }: ParsedInput<'createTask'>): TaskAnswer {
  const history = task.history.filter(({ by }) => by === task.creator);
  return { task: { ...task, title, body, history, git: null, inputs: [] }, warnings };
}
