import {
  BusError,
  FINAL_STATUSES,
  HELD_STATUSES,
  isSubmittedStatus,
  SUBMITTED_STATUSES,
  type TaskStatus,
} from '@crewline/protocol';
import type { TaskRecord } from '@crewline/store';
import { canManage } from '../access/owners.ts';
import type { Sender } from '../agents/actor.ts';
import { canReview, isPersonOf } from './review/reviewers.ts';
import { isInPool, taskIdOf } from './task-record.ts';
import { canTake, isStartedFor } from './task-target.ts';

export type Verb = 'claim' | 'update' | 'release' | 'reassign' | 'order' | 'edit' | 'approve' | 'rework';

/** `addressee` is the one agent that a task is for. A pool has none, so only its holder can decline it. */
type Party = 'taker' | 'addressee' | 'holder' | 'owner' | 'person' | 'reviewer';

interface Transition {
  verbs: Verb[];
  from: readonly TaskStatus[];
  to: readonly TaskStatus[];
  by: Party;
}

const IN_HAND = [...HELD_STATUSES, ...SUBMITTED_STATUSES];

/**
 * Everything that a caller can ask for. A completion may lead to `in_review` or `landing` first. The bus itself only
 * reopens a held task when its lease ends, and follows a lander's reports.
 */
const TRANSITIONS: Transition[] = [
  { verbs: ['claim'], from: ['open'], to: ['claimed'], by: 'taker' },
  { verbs: ['update'], from: ['open'], to: ['declined'], by: 'addressee' },
  { verbs: ['update'], from: HELD_STATUSES, to: [...HELD_STATUSES, 'completed', 'failed', 'declined'], by: 'holder' },
  { verbs: ['release'], from: HELD_STATUSES, to: ['open'], by: 'holder' },
  { verbs: ['update'], from: ['open', ...IN_HAND], to: ['completed'], by: 'person' },
  { verbs: ['approve'], from: ['in_review'], to: ['completed'], by: 'reviewer' },
  { verbs: ['rework'], from: ['in_review'], to: ['claimed'], by: 'reviewer' },
  { verbs: ['rework'], from: SUBMITTED_STATUSES, to: ['claimed'], by: 'owner' },
  { verbs: ['update'], from: ['open', ...IN_HAND], to: ['cancelled'], by: 'owner' },
  { verbs: ['update'], from: [...IN_HAND, ...FINAL_STATUSES], to: ['open'], by: 'owner' },
  {
    verbs: ['reassign'],
    from: ['open', ...IN_HAND, 'failed', 'declined', 'cancelled'],
    to: ['open'],
    by: 'owner',
  },
  { verbs: ['order'], from: ['open'], to: ['open'], by: 'owner' },
  { verbs: ['edit'], from: ['open', ...HELD_STATUSES], to: ['open', ...HELD_STATUSES], by: 'owner' },
];

const PARTIES: Record<Party, { is: (actor: Sender, task: TaskRecord) => boolean; name: (task: TaskRecord) => string }> =
  {
    taker: {
      is: (actor, task) =>
        canTake(actor, task) || (actor.kind === 'agent' && isStartedFor(actor.agent, task, 'worker')),
      name: (task) => (isInPool(task) ? 'an agent of its pool' : task.target),
    },
    addressee: { is: ({ alias }, { target }) => alias === target, name: () => 'the one agent that it is for' },
    holder: { is: ({ alias }, { holder }) => alias === holder, name: () => 'its holder' },
    person: { is: isPersonOf, name: () => 'the operator' },
    reviewer: {
      is: canReview,
      name: (task) =>
        task.submission?.changesRights ? 'a person' : `its reviewer (${task.reviewer ?? ''}), who is not its author,`,
    },
    owner: {
      is: (actor, task) => canManage(actor, task) || actor.alias === task.creator,
      name: ({ creator }) => `its creator (${creator}) or the operator`,
    },
  };

const ACTIONS: Partial<Record<Verb, string>> = { order: 'reorder it', rework: 'send it back' };

export function refuseTask(
  task: TaskRecord,
  code: 'task_refused' | 'task_not_ready',
  rest: string,
  details = {},
): BusError {
  const { status, holder } = task;
  const standing = holder === null ? status : `${status} (holder: ${holder})`;
  return new BusError(code, `The task ${taskIdOf(task.number)} is ${standing}. ${rest}`, {
    id: taskIdOf(task.number),
    status,
    holder,
    ...details,
  });
}

export function checkTransition(actor: Sender, task: TaskRecord, verb: Verb, to: TaskStatus): void {
  const possible = TRANSITIONS.filter(
    (row) => row.verbs.includes(verb) && row.from.includes(task.status) && row.to.includes(to),
  );
  if (possible.some(({ by }) => PARTIES[by].is(actor, task))) return;

  const action = verb === 'update' ? `make it ${to}` : (ACTIONS[verb] ?? `${verb} it`);
  if (verb === 'update' && isSubmittedStatus(task.status) && actor.alias === task.holder)
    throw refuseTask(task, 'task_refused', 'You have completed it already. If it needs more work, you will get mail.');
  if (verb === 'update' && isSubmittedStatus(to))
    throw refuseTask(task, 'task_refused', `A task becomes ${to} by itself, when it is completed or approved.`);
  const allowed = possible.map(({ by }) => PARTIES[by].name(task)).join(' or ');
  if (allowed !== '') throw refuseTask(task, 'task_refused', `Only ${allowed} can ${action}.`);
  if (verb === 'update' && to === task.status) throw refuseTask(task, 'task_refused', 'It has that status already.');
  const hint = task.status === 'open' && verb === 'update' ? 'Claim it first.' : 'Show the task to see its history.';
  throw refuseTask(task, 'task_refused', `Nobody can ${action} while it has that status. ${hint}`);
}
