import { DEFAULT_LEASE, HELD_STATUSES, isSubmittedStatus, type TaskGit, type TaskStatus } from '@crewline/protocol';
import type { Change, TaskRecord } from '@crewline/store';
import type { Batch } from '../../engine/batch.ts';
import { isHumanActor, type Sender } from '../agents/actor.ts';
import { newLease } from '../leases/lease.ts';
import { checkRoom } from './capacity.ts';
import { withdrawReviewRequest } from './review/review-mail.ts';
import { announce } from './task-mail.ts';
import { addStep, authorOf, putTask } from './task-record.ts';
import type { PlannedTask } from './task-write.ts';
import { refuseTask, type Verb } from './transitions.ts';

export interface Move {
  status: TaskStatus;
  verb?: Verb;
  note?: string;
  lease?: string;
  reassigned?: Pick<TaskRecord, 'target' | 'projects'>;
  /** By default whoever wrote its text. */
  offeredBy?: string;
  isFromNote?: boolean;
  /** What else changes with it. */
  fields?: Partial<Pick<TaskRecord, 'holder' | 'git' | 'result' | 'submission' | 'reworks' | 'landed'>>;
}

/** The one way in which somebody changes a task's status. Whether they may is checked before. */
export async function planStatus(batch: Batch, sender: Sender, before: TaskRecord, move: Move): Promise<PlannedTask> {
  const { verb, status, offeredBy: from = authorOf(before) } = move;
  if (status !== 'completed') checkNotMoving(before);
  const isHeld = HELD_STATUSES.some((held) => held === status);
  const startsAgain =
    (status === 'open' || isHeld) && (isSubmittedStatus(before.status) || before.status === 'completed');
  const task: TaskRecord = {
    ...before,
    ...move.reassigned,
    status,
    holder: status === 'open' || status === 'cancelled' ? null : sender.alias,
    lease:
      verb === 'claim' || verb === 'rework'
        ? newLease(move.lease ?? DEFAULT_LEASE, batch.now)
        : isHeld
          ? before.lease
          : null,
    offer: status === 'open' ? { at: batch.now, from, except: [from, sender.alias] } : undefined,
    ...(startsAgain && { git: withoutHead(before), result: undefined, landed: undefined }),
    ...(status === 'open' && isHumanActor(sender) && { reworks: undefined }),
    ...move.fields,
    updatedAt: batch.now,
  };
  if (status === 'open') await checkRoom(batch, task);
  const step = { at: batch.now, by: sender.alias, status, note: move.note ?? null };
  const changes: Change[] = [
    putTask(before, task, 'task.updated', sender.alias),
    ...addStep(batch, task, step, move.isFromNote),
    ...(before.status === 'in_review' ? await withdrawReviewRequest(batch, before) : []),
    ...(await announce(batch, before, task, step)),
  ];
  return { task, step, changes };
}

/** From a lander's word that it is moving the branch until its next one, the task can only be completed. */
export function checkNotMoving(task: TaskRecord): void {
  if (task.status !== 'landing' || !task.submission?.move) return;
  throw refuseTask(
    task,
    'task_refused',
    'Its check has passed, and its merge may be on the branch already. If it stays so, run: crewline land',
  );
}

function withoutHead({ git, status }: TaskRecord): TaskGit | undefined {
  // Work that was accepted is no part of the next attempt.
  if (!git || status === 'completed') return undefined;
  const { branch, base, worktree, since, head } = git;
  return { branch, base, head: null, worktree, since, earlier: head ?? git.earlier };
}
