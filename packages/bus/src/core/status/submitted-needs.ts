import { groupBy } from '@crewline/helpers';
import { LIMITS, SUBMITTED_STATUSES, type Need } from '@crewline/protocol';
import type { TaskRecord } from '@crewline/store';
import { toTime } from '../../engine/clock.ts';
import { rememberingAgents, type View } from '../../engine/view.ts';
import { workAudienceOf } from '../access/visibility.ts';
import type { Human } from '../agents/actor.ts';
import { canLand } from '../tasks/landing/serve-landing.ts';
import { isPersonOf, reviewersOf } from '../tasks/review/reviewers.ts';
import { summariseTask, taskIdOf } from '../tasks/task-record.ts';
import { hasDied } from './activity.ts';

type Of<Kind> = Extract<Need, { kind: Kind }>;

/** The reviews and the landings that wait for a person. */
export async function needsOfSubmitted(given: View, person: Human): Promise<Need[]> {
  const view = rememberingAgents(given);
  const query = {
    onlyReady: false,
    visibleTo: await workAudienceOf(view, person),
    after: 0,
    limit: LIMITS.largestPage,
  };
  const submitted = await view.read((store) => store.listTasks({ ...query, statuses: SUBMITTED_STATUSES }));
  const handedOver = await view.read((store) =>
    store.listTasks({ ...query, statuses: ['open'], for: { alias: person.alias, targets: [person.alias] } }),
  );

  const needs: Need[] = [];
  const isReviewed = new Map<string, boolean>();
  for (const task of [...submitted, ...handedOver]) {
    const reason = await reviewReason(view, person, task, isReviewed);
    if (reason === undefined || needs.length >= LIMITS.pageSize) continue;
    const summary = await summariseTask(view, task);
    const key = `review ${summary.id} ${task.submission?.number ?? 0} ${reason}`;
    needs.push({
      kind: 'review',
      key,
      agent: task.holder ?? task.target,
      since: summary.updated,
      reason,
      task: summary,
    });
  }
  return [
    ...needs,
    ...(await landingNeeds(
      view,
      person,
      submitted.filter(({ status }) => status === 'landing'),
    )),
  ];
}

async function reviewReason(
  view: View,
  person: Human,
  task: TaskRecord,
  isReviewed: Map<string, boolean>,
): Promise<Of<'review'>['reason'] | undefined> {
  const { status, reworks = 0, reviewer, holder, submission } = task;
  if (status === 'open') return reworks > LIMITS.reworks ? 'reworks' : undefined;
  if (status !== 'in_review') return undefined;
  if (submission?.changesRights) return isPersonOf(person, task) ? 'rights' : undefined;
  if (reviewer === person.alias && holder !== reviewer) return 'asked';
  if (!isPersonOf(person, task)) return undefined;
  const pair = `${reviewer ?? ''} ${holder ?? ''}`;
  if (!isReviewed.has(pair))
    isReviewed.set(
      pair,
      (await reviewersOf(view, task)).some((agent) => !hasDied(agent)),
    );
  if (!isReviewed.get(pair)) return 'no_reviewer';
  return submission?.isReviewOverdue ? 'overdue' : undefined;
}

/** One for each project and cause, however many tasks wait. */
async function landingNeeds(view: View, person: Human, tasks: TaskRecord[]): Promise<Need[]> {
  if (tasks.length === 0) return [];
  const landers = (await view.read((store) => store.listConnections())).filter(({ kind }) => kind === 'lander');
  const waiting: { task: TaskRecord; reason: Of<'landing'>['reason'] }[] = [];
  for (const task of tasks) {
    const { project, obstacle } = task.submission ?? {};
    const hasLander = landers.some(({ holder }) => holder === project);
    const reason = obstacle && obstacle.reason !== 'behind' ? obstacle.reason : hasLander ? undefined : 'no_lander';
    if (reason && (await canLand(view, person, task))) waiting.push({ task, reason });
  }
  const groups = groupBy(waiting, ({ task, reason }) => `${task.submission?.project ?? ''} ${reason}`);
  return Array.from(groups, ([key, alike]): Need => {
    const [{ task, reason }] = alike;
    return {
      kind: 'landing',
      key: `landing ${key} ${task.number}`,
      agent: task.holder ?? task.target,
      since: toTime(task.updatedAt),
      reason,
      tasks: alike.map((each) => taskIdOf(each.task.number)),
      detail: task.submission?.obstacle?.detail ?? '',
    };
  });
}
