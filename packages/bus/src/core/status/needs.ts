import { BUS_SENDER, LIMITS, type Need, type Output } from '@crewline/protocol';
import type { AgentRecord, InboxEntry, MessageFilter, TaskRecord } from '@crewline/store';
import { toTime } from '../../engine/clock.ts';
import type { View } from '../../engine/view.ts';
import type { Human } from '../agents/actor.ts';
import { budgetOverrunOf } from '../attention/budget.ts';
import { pressingMail, whoseNewMail } from '../attention/unread-mail.ts';
import { toSummary } from '../mail/message-record.ts';
import { promptsFor } from '../prompts/answer-prompt.ts';
import type { Runtime } from '../runtime.ts';
import { numberOf, summariseTask, taskIdOf } from '../tasks/task-record.ts';
import { activityOf, stallOf } from './activity.ts';
import { tasksWaitingFor } from './death.ts';
import { needsOfSubmitted } from './submitted-needs.ts';

type Overview = Output<'overview'>;
type Stalled = Overview['recovering'][number];

/** What stops an agent comes first, and then what stops a task. */
const URGENCY: Need['kind'][] = [
  'prompt',
  'stalled',
  'died',
  'over_budget',
  'task',
  'landing',
  'review',
  'mail',
  'unread',
  'lapsed',
];

/** Each need follows from the present state, so it goes as soon as that is settled, however that happens. */
export async function needsOf(
  runtime: Runtime,
  person: Human,
  agents: readonly AgentRecord[],
  { stuck, lapsed, dead }: Pick<Overview, 'stuck' | 'lapsed' | 'dead'>,
): Promise<Pick<Overview, 'needs' | 'recovering'>> {
  const { view } = runtime;
  const ofAgents: Need[] = [];
  for (const agent of agents) ofAgents.push(...(await needsOfAgent(runtime, agent)));
  const isRecovering = (need: Need): need is Stalled => need.kind === 'stalled' && need.stall.retryAt !== null;
  const creators = await view.read((store) => store.findAgents([...new Set(stuck.map(({ creator }) => creator))]));
  // A task that an agent gave waits for that agent, unless it cannot act.
  const acting = creators.filter((agent) => agent.presence === 'online' && agent.project !== null && !agent.stall);

  const needs: Need[] = [
    ...promptsFor(person, agents).map((prompt): Need => {
      return { kind: 'prompt', key: `prompt ${prompt.id}`, agent: prompt.agent, since: prompt.since, prompt };
    }),
    ...ofAgents.filter((need) => !isRecovering(need)),
    ...(await Promise.all(
      dead.map(async ({ alias, ending }): Promise<Need> => {
        const since = toTime((await view.agent(alias))?.presenceSince ?? view.now);
        return { kind: 'died', key: `died ${alias}`, agent: alias, since, ending, tasks: [] };
      }),
    )),
    ...stuck
      .filter(({ creator, holder }) => creator === holder || !acting.some(({ alias }) => alias === creator))
      .map(taskNeed),
    ...(await needsOfSubmitted(view, person)),
    ...(await needsInMail(view, person.alias)),
    ...lapsed.map(({ alias, message }): Need => {
      const since = message.expires ?? message.created;
      return { kind: 'lapsed', key: `lapsed ${alias} ${message.id}`, agent: alias, since, message };
    }),
  ];
  const rankOf = (need: Need): number =>
    2 * URGENCY.indexOf(need.kind) + Number(need.kind === 'mail' && need.message.priority !== 'urgent');
  needs.sort((a, b) => rankOf(a) - rankOf(b) || Date.parse(a.since) - Date.parse(b.since));
  return { needs, recovering: ofAgents.filter(isRecovering) };
}

/** At most one, since its first trouble explains the rest. */
async function needsOfAgent(runtime: Runtime, agent: AgentRecord): Promise<Need[]> {
  const { view } = runtime;
  const { alias, attention, diedAt } = agent;
  const about = (key: string, since: number): Pick<Need, 'key' | 'agent' | 'since'> => ({
    key: `${key} ${alias} ${since}`,
    agent: alias,
    since: toTime(since),
  });
  const waiting = async (): Promise<string[]> =>
    (await tasksWaitingFor(view, alias)).map(({ number }) => taskIdOf(number));

  const stall = stallOf(agent);
  if (stall) {
    // The tries of one recovery are one stall to the person, until the bus gives up.
    const key = `${stall.retryAt === null ? 'stalled' : 'recovering'} ${stall.reason}`;
    const since = (stall.reason !== 'no_progress' && attention.recovery?.since) || Date.parse(stall.since);
    return [{ kind: 'stalled', ...about(key, since), stall, tasks: await waiting() }];
  }
  if (diedAt !== undefined) {
    const tasks = await waiting();
    const ending = 'it went offline without ending its conversation';
    return tasks.length > 0 ? [{ kind: 'died', ...about('died', diedAt), ending, tasks }] : [];
  }
  if (agent.presence !== 'online' || agent.isPaused || activityOf(agent) === 'needs_permission') return [];

  const isOutOfWakes = attention.isOverBudgetTold && budgetOverrunOf(runtime, agent, view.now)?.until === Infinity;
  if (isOutOfWakes && (await whoseNewMail(view, agent)))
    return [{ kind: 'over_budget', ...about('over_budget', attention.recentWakes.at(-1) ?? agent.presenceSince) }];
  // One that is working hears of its mail at the end of its turn.
  if (attention.overdueUpTo === 0 || activityOf(agent) === 'working') return [];
  const overdue = (await pressingMail(view, alias, 0, LIMITS.pageSize)).find(
    ({ message }) => message.position <= attention.overdueUpTo && message.header.from !== BUS_SENDER,
  );
  return overdue ? [{ kind: 'unread', ...about('unread', Date.parse(overdue.message.header.created)) }] : [];
}

function taskNeed(task: Overview['stuck'][number]): Need {
  const { id, status, updated, holder, target } = task;
  return { kind: 'task', key: `task ${id} ${status} ${updated}`, agent: holder ?? target, since: updated, task };
}

/** The unread mail that asks for something, and the tasks whose failure the person has yet to read of. */
async function needsInMail(view: View, alias: string): Promise<Need[]> {
  const unread = new Map<number, InboxEntry>();
  // A night's results must not push an early question out of sight.
  for (const filter of [{}, { kind: 'question' }, { priority: 'urgent' }] satisfies MessageFilter[]) {
    const query = { alias, status: 'unread', order: 'newest', filter, limit: 3 * LIMITS.pageSize } as const;
    for (const entry of (await view.read((store) => store.readInbox(query))).entries)
      unread.set(entry.message.position, entry);
  }
  const entries = [...unread.values()];

  const named = entries.flatMap(({ message }) => {
    const { task, tasks, status } = message.header.context ?? {};
    if (status !== 'failed' && status !== 'declined') return [];
    return (Array.isArray(tasks) ? tasks : [task]).flatMap((id) => (typeof id === 'string' ? numberOf(id) : []));
  });
  const isStillFailed = ({ status, creator }: TaskRecord): boolean =>
    creator === alias && (status === 'failed' || status === 'declined');
  const failed = (await view.read((store) => store.findTasks([...new Set(named)]))).filter(isStillFailed);
  return [
    ...(await Promise.all(failed.map(async (task) => taskNeed(await summariseTask(view, task))))),
    ...entries.filter(asksForAnAct).map(({ message, delivery }): Need => {
      const { id, from, created } = message.header;
      return { kind: 'mail', key: `mail ${id}`, agent: from, since: created, message: toSummary(message, delivery) };
    }),
  ];
}

function asksForAnAct({ message: { header }, delivery }: InboxEntry): boolean {
  const { from, kind, priority, context, ackRequired } = header;
  if (delivery.answeredAt !== null || delivery.acknowledgedAt !== null || priority === 'low') return false;
  // What is said of a task or an agent has a need of its own, for as long as it is true. A task for the person has none.
  const isOfTask = header.thread.startsWith('task/') && context?.task !== undefined;
  const isLanders = isOfTask && context.status !== undefined && context.alike === undefined;
  if (from === BUS_SENDER)
    return !isLanders && context?.about === undefined && (context?.alike ?? 'deadEnd') === 'deadEnd';
  if (isOfTask || context?.alike !== undefined) return kind === 'todo';
  return ackRequired === true || priority === 'urgent' || kind !== 'status';
}
