import {
  BusError,
  DEFAULT_LEASE,
  HELD_STATUSES,
  isBusError,
  isFinalStatus,
  type ParsedInput,
  type TaskStatus,
} from '@crewline/protocol';
import type { Change, TaskRecord } from '@crewline/store';
import type { Batch, Plan } from '../../engine/batch.ts';
import { projectsOf, sharedWith } from '../access/visibility.ts';
import { asMember, identify, requirePresent, type Sender } from '../agents/actor.ts';
import { retryOnline } from '../agents/presence.ts';
import { isFromTurn } from '../conversations/watch-turn.ts';
import { newLease } from '../leases/lease.ts';
import type { Call, Runtime } from '../runtime.ts';
import { isHeirOf, planInheritance } from '../status/death.ts';
import { checkRoom } from './capacity.ts';
import { awaitCascade } from './cascade.ts';
import { deadEndsAmong, stuckWarnings } from './dead-ends.ts';
import { announce } from './task-mail.ts';
import {
  addStep,
  authorOf,
  describeTask,
  findTaskFor,
  isInPool,
  numberOf,
  putTask,
  taskIdOf,
  unmetOf,
} from './task-record.ts';
import { resolveTaskTarget, targetsOfSender, type ResolvedTarget } from './task-target.ts';
import { writeTask, type PlannedTask, type TaskAnswer } from './task-write.ts';
import { checkTransition, refuseTask, type Verb } from './transitions.ts';

interface Move {
  status: TaskStatus;
  verb?: Verb;
  note?: string;
  lease?: string;
  reassigned?: Pick<TaskRecord, 'target' | 'projects'>;
  /** By default whoever wrote its text. */
  offeredBy?: string;
  isFromNote?: boolean;
}

/** The one way in which somebody changes a task's status. Whether they may is checked before. */
export async function planStatus(batch: Batch, sender: Sender, before: TaskRecord, move: Move): Promise<PlannedTask> {
  const { verb, status, offeredBy: from = authorOf(before) } = move;
  const task: TaskRecord = {
    ...before,
    ...move.reassigned,
    status,
    holder: status === 'open' || status === 'cancelled' ? null : sender.alias,
    lease:
      verb === 'claim'
        ? newLease(move.lease ?? DEFAULT_LEASE, batch.now)
        : HELD_STATUSES.some((held) => held === status)
          ? before.lease
          : null,
    offer: status === 'open' ? { at: batch.now, from, except: [from, sender.alias] } : undefined,
    updatedAt: batch.now,
  };
  if (status === 'open') await checkRoom(batch, task);
  const step = { at: batch.now, by: sender.alias, status, note: move.note ?? null };
  const changes: Change[] = [
    putTask(before, task, 'task.updated', sender.alias),
    ...addStep(batch, task, step, move.isFromNote),
    ...(await announce(batch, before, task, step)),
  ];
  return { task, step, changes };
}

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
  return { changes, result: { task: await describeTask(batch, task, { step }), warnings } };
}

/** A claim of a task that an agent left when it died in the claimer's worktree. Undefined for any other. */
async function planTakeOver(
  batch: Batch,
  sender: Sender,
  before: TaskRecord,
  lease: string,
): Promise<Plan<TaskAnswer> | undefined> {
  const dead = isFinalStatus(before.status) ? undefined : await batch.agent(before.holder ?? before.target);
  if (!dead || sender.kind !== 'agent' || !isHeirOf(sender.agent, dead)) return undefined;

  await checkClaim(batch, sender, before);
  const { task, step, changes } = await planStatus(batch, sender, before, {
    verb: 'claim',
    status: 'claimed',
    lease,
    note: `Taken over from ${dead.alias}, who left it in the same worktree.`,
    reassigned: isInPool(before) ? undefined : { target: sender.alias, projects: before.projects },
  });
  changes.push(...(await planInheritance(batch, sender.agent, dead)));
  return { changes, result: { task: await describeTask(batch, task, { step }), warnings: [] } };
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
  { id, lease, wait }: ParsedInput<'claimTask'>,
  call: Call,
): Promise<TaskAnswer> {
  const attempt = (): Promise<TaskAnswer> =>
    writeTask(runtime, call, ['claimTask', id, lease], async (batch, sender) => {
      const task = id === undefined ? await nextFor(batch, sender) : await findTaskFor(batch, sender, id);
      return (
        (await planTakeOver(batch, sender, task, lease)) ??
        planMove(batch, sender, task, { verb: 'claim', status: 'claimed', lease })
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

async function nextFor(batch: Batch, sender: Sender): Promise<TaskRecord> {
  const task = await batch.read((store) => store.nextReadyTask(targetsOfSender(sender)));
  if (task) return task;
  throw new BusError(
    'no_ready_task',
    `No task is ready for ${sender.alias}. Wait for one, or list the tasks to see what they come after.`,
  );
}

export async function updateTask(runtime: Runtime, input: ParsedInput<'updateTask'>, call: Call): Promise<TaskAnswer> {
  const answer = await writeTask(runtime, call, ['updateTask', input], async (batch, sender) =>
    planMove(batch, sender, await findTaskFor(batch, sender, input.id), {
      verb: 'update',
      status: input.status,
      note: input.note,
    }),
  );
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
