import {
  BusError,
  isBusError,
  isFinalStatus,
  isSubmittedStatus,
  type ParsedInput,
  type TaskGit,
} from '@crewline/protocol';
import type { TaskRecord } from '@crewline/store';
import type { Batch, Plan } from '../../engine/batch.ts';
import { projectsOf, sharedWith } from '../access/visibility.ts';
import { asMember, identify, requirePresent, type Sender } from '../agents/actor.ts';
import { retryOnline } from '../agents/presence.ts';
import { isFromTurn } from '../conversations/watch-turn.ts';
import { newLease } from '../leases/lease.ts';
import type { Call, Runtime } from '../runtime.ts';
import { isHeirOf, planInheritance } from '../status/death.ts';
import { awaitCascade } from './cascade.ts';
import { deadEndsAmong, stuckWarnings } from './dead-ends.ts';
import { planStatus, type Move } from './plan-status.ts';
import { planCompletion } from './review/complete-task.ts';
import { findTaskFor, isInPool, numberOf, taskIdOf, unmetOf } from './task-record.ts';
import { resolveTaskTarget, targetsOfSender, type ResolvedTarget } from './task-target.ts';
import { answerWith, writeTask, type TaskAnswer } from './task-write.ts';
import { checkTransition, refuseTask, type Verb } from './transitions.ts';

async function planMove(
  batch: Batch,
  sender: Sender,
  before: TaskRecord,
  move: Move & { verb: Verb },
): Promise<Plan<TaskAnswer>> {
  checkTransition(sender, before, move.verb, move.status);
  if (move.verb === 'claim') await checkClaim(batch, sender, before);
  const { task, step, changes } = await planStatus(batch, sender, before, move);
  const warnings =
    task.status === 'open' ? deadEndsAmong(await unmetOf(batch, task.after)) : await stuckWarnings(batch, task);
  return answerWith(batch, { task, step, changes }, warnings);
}

/** A claim of a task that an agent left when it died in the claimer's worktree. Undefined for any other. */
async function planTakeOver(
  batch: Batch,
  sender: Sender,
  before: TaskRecord,
  claim: Pick<Move, 'lease' | 'fields'>,
): Promise<Plan<TaskAnswer> | undefined> {
  const isDone = isFinalStatus(before.status) || isSubmittedStatus(before.status);
  const dead = isDone ? undefined : await batch.agent(before.holder ?? before.target);
  if (!dead || sender.kind !== 'agent' || !isHeirOf(sender.agent, dead)) return undefined;

  await checkClaim(batch, sender, before);
  const { task, step, changes } = await planStatus(batch, sender, before, {
    verb: 'claim',
    status: 'claimed',
    ...claim,
    note: `Taken over from ${dead.alias}, who left it in the same worktree.`,
    reassigned: isInPool(before) ? undefined : { target: sender.alias, projects: before.projects },
  });
  changes.push(...(await planInheritance(batch, sender.agent, dead)));
  return answerWith(batch, { task, step, changes });
}

export async function reassignment(
  batch: Batch,
  { creator }: TaskRecord,
  { target, project }: ResolvedTarget,
): Promise<Move['reassigned']> {
  return { target, projects: projectsOf([sharedWith(await batch.agent(creator)), project]) };
}

async function checkClaim(batch: Batch, sender: Sender, task: TaskRecord): Promise<void> {
  requirePresent(sender);
  // Its own count may be behind while a prerequisite's reopening is on its way.
  const waitsOn = (await unmetOf(batch, task.after)).map(({ number }) => taskIdOf(number));
  if (waitsOn.length === 0) return;
  throw refuseTask(
    task,
    'task_not_ready',
    `It is not ready: ${waitsOn.join(', ')} must be completed first. Claim another, or wait.`,
    { waitsOn },
  );
}

export async function claimTask(
  runtime: Runtime,
  { id, lease, wait, git }: ParsedInput<'claimTask'>,
  call: Call,
): Promise<TaskAnswer> {
  const attempt = (): Promise<TaskAnswer> =>
    writeTask(runtime, call, ['claimTask', id, lease], async (batch, sender) => {
      const task = id === undefined ? await nextFor(batch, sender) : await findTaskFor(batch, sender, id);
      const claim = { lease, fields: { git: gitAtClaim(task.git, git) } };
      return (
        (await planTakeOver(batch, sender, task, claim)) ??
        planMove(batch, sender, task, { verb: 'claim', status: 'claimed', ...claim })
      );
    });
  // Checked now, so that a bad lease is not found out only after a long wait.
  newLease(lease, 0);
  const actor = asMember(await identify(runtime.view, call.caller));
  const isWorthWaiting = (error: unknown): boolean => isBusError(error, 'no_ready_task', 'task_not_ready');
  const claimed = await retryOnline(runtime, {
    actor,
    topic: 'ready task',
    isOfTurn: isFromTurn(call.caller),
    seconds: wait,
    signal: call.signal,
    attempt,
    isWorthWaiting,
  });
  // A retry under an old key finds the task as it is now.
  const { id: taskId, status, holder } = claimed.task;
  if (holder === actor.alias) return claimed;
  throw new BusError(
    'task_refused',
    `That claim of ${taskId} has ended since: it is ${status} now. Claim again, with a new key.`,
    { id: taskId, status, holder },
  );
}

/** Whoever goes on in the same worktree and branch goes on from the same base, so the earlier commits count as the task's. */
function gitAtClaim(before: TaskGit | undefined, checkout: ParsedInput<'claimTask'>['git']): TaskGit | undefined {
  if (!checkout) return before;
  const { branch, head: base, worktree, at: since } = checkout;
  const isSamePlace = before?.worktree === worktree && before.branch === branch;
  const start = isSamePlace ? { base: before.base, since: before.since } : { base, since };
  return { branch, head: null, worktree, ...start, earlier: before?.head ?? before?.earlier };
}

async function nextFor(batch: Batch, sender: Sender): Promise<TaskRecord> {
  const task = await batch.read((store) => store.nextReadyTask(targetsOfSender(sender)));
  if (task) return task;
  throw new BusError(
    'no_ready_task',
    `No task is ready for ${sender.alias}. Wait for one, or list the tasks to see what they come after.`,
  );
}

export async function updateTask(runtime: Runtime, input: ParsedInput<'updateTask'>, call: Call): Promise<TaskAnswer> {
  const { id, status, note, noChange, skipReview, skipLanding } = input;
  if (status !== 'completed' && (noChange || skipReview || skipLanding))
    throw new BusError('invalid_input', 'No-change and the skips go only with the status completed.', {
      field: 'status',
    });
  // What git shows may differ at a retry, which is the same request all the same.
  const request = ['updateTask', { id, status, note }];
  const answer = await writeTask(runtime, call, request, async (batch, sender) => {
    const task = await findTaskFor(batch, sender, id);
    if (status !== 'completed') return planMove(batch, sender, task, { verb: 'update', status, note });
    checkTransition(sender, task, 'update', status);
    const { warnings, ...planned } = await planCompletion(batch, sender, task, input);
    return answerWith(batch, planned, warnings);
  });
  // The update is stored whatever becomes of this, and the background work goes on with the rest.
  await awaitCascade(runtime, numberOf(answer.task.id)).catch(runtime.onError);
  return answer;
}

export function releaseTask(runtime: Runtime, input: ParsedInput<'releaseTask'>, call: Call): Promise<TaskAnswer> {
  return writeTask(runtime, call, ['releaseTask', input], async (batch, sender) =>
    planMove(batch, sender, await findTaskFor(batch, sender, input.id), {
      verb: 'release',
      status: 'open',
      note: input.note,
    }),
  );
}

export function reassignTask(runtime: Runtime, input: ParsedInput<'reassignTask'>, call: Call): Promise<TaskAnswer> {
  return writeTask(runtime, call, ['reassignTask', input], async (batch, sender) => {
    const task = await findTaskFor(batch, sender, input.id);
    const resolved = await resolveTaskTarget(batch, sender, input);
    const { changes, warnings } = resolved;
    const reassigned = await reassignment(batch, task, resolved);
    const plan = await planMove(batch, sender, task, {
      verb: 'reassign',
      status: 'open',
      note: input.note,
      reassigned,
    });
    return {
      changes: [...changes, ...plan.changes],
      result: { ...plan.result, warnings: [...warnings, ...plan.result.warnings] },
    };
  });
}
