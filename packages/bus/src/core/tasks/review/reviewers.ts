import { BusError, type ParsedInput } from '@crewline/protocol';
import type { AgentRecord, Change, TaskRecord } from '@crewline/store';
import type { View } from '../../../engine/view.ts';
import { canManage } from '../../access/owners.ts';
import { isHumanActor, type Sender } from '../../agents/actor.ts';
import { isInPool } from '../task-record.ts';
import { canTake, isStartedFor, resolveTaskTarget, takersOf, type ResolvedTarget } from '../task-target.ts';

type Asked = Pick<ParsedInput<'createTask'>, 'review' | 'land' | 'project'>;

/** What a new task must pass before it is completed. Its reviewers may join after it is made. */
export async function requirementsOf(
  view: View,
  sender: Sender,
  { review, land, project }: Asked,
  doer?: Pick<ResolvedTarget, 'target'>,
): Promise<{ fields: Pick<TaskRecord, 'reviewer' | 'lands'>; changes: Change[]; warnings: string[] }> {
  const lands = land || undefined;
  if (review === undefined) return { fields: { lands }, changes: [], warnings: [] };

  const { target, changes, warnings } = await resolveTaskTarget(view, sender, {
    target: review,
    project,
    allowEmpty: true,
  });
  if (target === doer?.target && !isInPool(doer))
    throw new BusError('invalid_input', `${target} cannot review its own task. Name another reviewer.`, {
      field: 'review',
    });
  const isEmpty = (await takersOf(view, target)).length === 0;
  return {
    fields: { reviewer: target, lands },
    changes,
    warnings: isEmpty ? [`Nobody is in ${target} yet, so a review would wait for you.`] : warnings,
  };
}

/** Whether the actor is a person who answers for this task. */
export function isPersonOf(actor: Sender, task: TaskRecord): boolean {
  return isHumanActor(actor) && (canManage(actor, task) || actor.alias === task.creator);
}

export function canReview(actor: Sender, task: TaskRecord): boolean {
  const { holder, reviewer, submission } = task;
  if (actor.alias === holder) return false;
  if (isPersonOf(actor, task)) return true;
  if (submission?.changesRights && !isHumanActor(actor)) return false;
  if (actor.kind === 'agent' && isStartedFor(actor.agent, task, 'reviewer')) return true;
  return reviewer !== undefined && canTake(actor, { ...task, target: reviewer });
}

/** Those who are asked for a task's review. */
export async function reviewersOf(view: View, task: TaskRecord): Promise<AgentRecord[]> {
  const { reviewer, holder } = task;
  if (reviewer === undefined) return [];
  const present = await view.read((store) => store.listAgents({ includeDeparted: false }));
  const takers = [
    ...(await takersOf(view, reviewer)),
    ...present.filter((agent) => isStartedFor(agent, task, 'reviewer')),
  ];
  return takers.filter(({ alias, presence }) => alias !== holder && presence !== 'departed');
}
