import {
  describeStall,
  isFinalStatus,
  isSubmittedStatus,
  LANDING_REASONS,
  LIMITS,
  parseDuration,
  type Output,
  type ParsedInput,
} from '@crewline/protocol';
import type { AgentRecord, TaskRecord } from '@crewline/store';
import { toTime } from '../../engine/clock.ts';
import { pacer } from '../../engine/pace.ts';
import { rememberingAgents, type View } from '../../engine/view.ts';
import { canManage, isHuman } from '../access/owners.ts';
import { coversAgent } from '../access/project-scope.ts';
import { requireHuman } from '../access/require-human.ts';
import { workAudienceOf } from '../access/visibility.ts';
import type { Human } from '../agents/actor.ts';
import { describeAgents } from '../agents/agent-record.ts';
import type { Call, Runtime } from '../runtime.ts';
import { isDeadEnd, isInPool, summariseTask, taskIdOf, unmetOf } from '../tasks/task-record.ts';
import { takersOf } from '../tasks/task-target.ts';
import { activityOf, hasDied, stallOf } from './activity.ts';
import { overviewFor } from './overview.ts';
import { timeAtLimit } from './stall.ts';

/** Tasks are in order of creation, and an old one may have ended lately, so this many of the newest are searched. */
const MAX_SEARCHED = 20_000;

export async function log(
  runtime: Runtime,
  input: ParsedInput<'log'>,
  { caller, signal }: Call,
): Promise<Output<'log'>> {
  const view = rememberingAgents(runtime.view);
  const person = await requireHuman(view, caller, 'see the log');
  const since = view.now - parseDuration(input.since);
  const { needs } = await overviewFor(runtime, person);

  const pace = pacer(signal);
  const { records, more } = await tasksSince(view, person, since, pace);
  const emptyPools = new Map<string, boolean>();
  const tasks: Output<'log'>['tasks'] = [];
  for (const task of records) {
    await pace();
    tasks.push({ ...(await summariseTask(view, task)), whyStuck: await whyStuck(view, task, emptyPools) });
  }

  const wasThere = ({ presence, presenceSince, lastActiveAt }: AgentRecord): boolean =>
    presence === 'online' || Math.max(presenceSince, lastActiveAt ?? 0) >= since;
  const agents = (await runtime.store.listAgents({ includeDeparted: true }))
    .filter((agent) => !isHuman(agent) && canManage(person, agent) && coversAgent(person, agent) && wasThere(agent))
    .slice(0, LIMITS.largestPage);
  const described = (await describeAgents(view, agents, person)).map((agent, index) => ({
    ...agent,
    secondsAtLimit: Math.round(timeAtLimit(agents[index] as AgentRecord, since, view.now) / 1000),
  }));
  return { since: toTime(since), needs, tasks, more, agents: described };
}

async function tasksSince(
  view: View,
  person: Human,
  since: number,
  pace: () => Promise<void>,
): Promise<{ records: TaskRecord[]; more: boolean }> {
  const query = { statuses: [], onlyReady: false, visibleTo: await workAudienceOf(view, person), fromEnd: true };
  const found: TaskRecord[] = [];
  let after = 0;
  for (let searched = 0; searched < MAX_SEARCHED && found.length < LIMITS.largestPage; searched += LIMITS.pageSize) {
    await pace();
    const page = await view.read((store) => store.listTasks({ ...query, after, limit: LIMITS.pageSize }));
    found.push(...page.filter(({ status, updatedAt }) => !isFinalStatus(status) || updatedAt >= since));
    if (page.length < LIMITS.pageSize) return { records: found.reverse(), more: false };
    after = page.at(-1)?.number ?? 0;
  }
  return { records: found.reverse(), more: true };
}

/** Undefined for a task that is finished, under way, or only waiting for its turn. */
async function whyStuck(view: View, task: TaskRecord, emptyPools: Map<string, boolean>): Promise<string | undefined> {
  const { status, holder, target } = task;
  if (isFinalStatus(status)) return undefined;
  if (status === 'needs_input') return `${holder ?? target} needs input`;
  if (status === 'blocked') return `${holder ?? target} is blocked`;
  const obstacle = task.submission?.obstacle;
  if (isSubmittedStatus(status)) return status === 'landing' && obstacle ? LANDING_REASONS[obstacle.reason] : undefined;
  if (status === 'open' && task.unmet > 0) {
    const deadEnd = (await unmetOf(view, task.after)).find(isDeadEnd);
    return deadEnd && `it comes after ${taskIdOf(deadEnd.number)}, which is ${deadEnd.status}`;
  }
  if (holder === null && isInPool(task)) {
    const isEmpty =
      emptyPools.get(target) ?? !(await takersOf(view, target)).some(({ presence }) => presence === 'online');
    emptyPools.set(target, isEmpty);
    return isEmpty ? `nobody in ${target} is online` : undefined;
  }
  const agent = await view.agent(holder ?? target);
  const trouble = agent && troubleOf(agent);
  return trouble && `${agent.alias} ${trouble}`;
}

function troubleOf(agent: AgentRecord): string | undefined {
  const stall = stallOf(agent);
  if (stall) return describeStall(stall);
  if (hasDied(agent)) return 'has died';
  if (agent.presence === 'departed') return 'has left';
  if (agent.presence === 'away' && agent.livesInProcess) return 'is not running';
  if (agent.isPaused && !isHuman(agent)) return 'is paused';
  return activityOf(agent) === 'needs_permission' ? 'waits at a prompt' : undefined;
}
