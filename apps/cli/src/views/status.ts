import {
  isFinalStatus,
  LIMITS,
  STALL_CAUSES,
  type Agent,
  type Need,
  type Output,
  type TaskStatus,
} from '@crewline/protocol/wire';
import { styled, type Span, type Style } from '../output/view.ts';
import { presenceSpan } from './agents.ts';

// A prompt or a bar may expand what it is given, so a status holds counts, ids and aliases, and no other text.

interface BareNeed extends Pick<Need, 'kind' | 'agent'> {
  /** Of its task, if it is about one. */
  status?: TaskStatus;
}

interface OperatorStatus extends Pick<Output<'overview'>, 'unread' | 'atPrompt' | 'online' | 'working'> {
  stuck: number;
  lapsed: number;
  dead: string[];
  needs: BareNeed[];
  /** The stalled agents that the bus will wake again by itself. */
  recovering: string[];
}

interface AgentStatus
  extends
    Pick<Agent, 'alias' | 'presence' | 'activity' | 'stall' | 'paused' | 'unread'>,
    Pick<Output<'standing'>, 'tasks' | 'hasReadyTask'> {
  reservations: number;
}

export type Status =
  | { daemon: keyof typeof OUTAGES }
  | { daemon: 'running'; operator: OperatorStatus }
  | { daemon: 'running'; agent: AgentStatus };

const OUTAGES = {
  stopped: styled('dim', 'crewline: not running'),
  unresponsive: styled('red', 'crewline: daemon not answering'),
  unreachable: styled('red', 'crewline: daemon unreachable'),
  outdated: styled('yellow', 'crewline: daemon outdated'),
};

const MAX_NAMED = 2;

export function operatorStatus(overview: Output<'overview'>): Status {
  const { unread, atPrompt, stuck, lapsed, dead, online, working } = overview;
  const counts = { stuck: stuck.length, lapsed: lapsed.length, dead: dead.map(({ alias }) => alias) };
  const needs = overview.needs.map((need): BareNeed => ({
    kind: need.kind,
    agent: need.agent,
    ...(need.kind === 'task' && { status: need.task.status }),
  }));
  const recovering = overview.recovering.map(({ agent }) => agent);
  return { daemon: 'running', operator: { unread, atPrompt, ...counts, online, working, needs, recovering } };
}

export function agentStatus({ agent, tasks, hasReadyTask, patterns }: Output<'standing'>): Status {
  const { alias, presence, activity, stall, paused, unread } = agent;
  const holdings = { tasks, hasReadyTask, reservations: patterns.length };
  return { daemon: 'running', agent: { alias, presence, activity, stall, paused, unread, ...holdings } };
}

export function statusLine(status: Status): Span[] {
  if (status.daemon !== 'running') return [OUTAGES[status.daemon]];
  return 'agent' in status ? agentSpans(status.agent) : operatorSpans(status.operator);
}

function operatorSpans({ unread, needs, recovering, online, working }: OperatorStatus): Span[] {
  const ofKind = (kind: Need['kind']): BareNeed[] => needs.filter((need) => need.kind === kind);
  const agents = (kind: Need['kind']): string[] => [...new Set(ofKind(kind).map(({ agent }) => agent))];
  const counted = (style: Style, count: number, what: string): Span | false =>
    count > 0 && styled(style, `${count}${count >= LIMITS.pageSize ? '+' : ''} ${what}`);
  const failed = ofKind('task').filter(({ status }) => status && isFinalStatus(status)).length;
  return joined([
    unread > 0 && styled('cyan', `${unread} unread`),
    some('yellow', agents('prompt'), 'at a prompt'),
    some('red', agents('stalled'), 'stalled'),
    some('yellow', agents('over_budget'), 'out of wakes'),
    counted('yellow', ofKind('task').length - failed, 'stuck'),
    counted('red', failed, 'failed'),
    counted('yellow', ofKind('review').length, 'to review'),
    ofKind('landing').length > 0 && styled('yellow', 'work waits to land'),
    some('yellow', agents('unread'), 'not reading mail'),
    counted('red', ofKind('lapsed').length, 'lapsed'),
    some('red', agents('died'), 'died'),
    some('dim', recovering, 'stalled, will retry'),
    working > 0 ? `${online} online, ${working} working` : `${online} online`,
  ]);
}

function agentSpans(status: AgentStatus): Span[] {
  const { alias, paused, unread, tasks, hasReadyTask, reservations } = status;
  const held =
    tasks.length > MAX_NAMED ? [`${tasks.length} tasks`] : tasks.map(({ id, status: state }) => `${id} ${state}`);
  return [
    styled('bold', alias),
    ': ',
    ...joined([
      unread > 0 && styled('cyan', `${unread} unread`),
      paused && styled('yellow', 'paused'),
      ...held,
      hasReadyTask && 'a task is ready',
      reservations > 0 && `${reservations} reserved`,
      activitySpan(status),
    ]),
  ];
}

function activitySpan({ presence, activity, stall }: AgentStatus): Span {
  if (stall) return styled('yellow', `stalled (${STALL_CAUSES[stall.reason]})`);
  return activity === 'needs_permission' ? styled('yellow', 'at a prompt') : (activity ?? presenceSpan(presence));
}

function some(style: Style, aliases: string[], what: string): Span | false {
  const who = aliases.length > MAX_NAMED ? String(aliases.length) : aliases.join(', ');
  return aliases.length > 0 && styled(style, `${who} ${what}`);
}

function joined(parts: (Span | false)[]): Span[] {
  return parts.filter((part) => part !== false).flatMap((part, index) => (index > 0 ? [' · ', part] : [part]));
}
