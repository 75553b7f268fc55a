import { LIMITS, type Agent, type Output } from '@crewline/protocol/wire';
import { styled, type Span, type Style } from '../output/view.ts';
import { presenceSpan } from './agents.ts';

// A prompt or a bar may expand what it is given, so a status holds counts, ids and aliases, and no other text.

interface OperatorStatus extends Pick<Output<'overview'>, 'unread' | 'atPrompt' | 'online' | 'working'> {
  stuck: number;
  lapsed: number;
  dead: string[];
}

interface AgentStatus
  extends
    Pick<Agent, 'alias' | 'presence' | 'activity' | 'paused' | 'unread'>,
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

export function operatorStatus({ unread, atPrompt, stuck, lapsed, dead, online, working }: Output<'overview'>): Status {
  const counts = { stuck: stuck.length, lapsed: lapsed.length, dead: dead.map(({ alias }) => alias) };
  return { daemon: 'running', operator: { unread, atPrompt, ...counts, online, working } };
}

export function agentStatus({ agent, tasks, hasReadyTask, patterns }: Output<'standing'>): Status {
  const { alias, presence, activity, paused, unread } = agent;
  const holdings = { tasks, hasReadyTask, reservations: patterns.length };
  return { daemon: 'running', agent: { alias, presence, activity, paused, unread, ...holdings } };
}

export function statusLine(status: Status): Span[] {
  if (status.daemon !== 'running') return [OUTAGES[status.daemon]];
  return 'agent' in status ? agentSpans(status.agent) : operatorSpans(status.operator);
}

function operatorSpans({ unread, atPrompt, stuck, lapsed, dead, online, working }: OperatorStatus): Span[] {
  const capped = (count: number): string => `${count}${count >= LIMITS.pageSize ? '+' : ''}`;
  return joined([
    unread > 0 && styled('cyan', `${unread} unread`),
    some('yellow', atPrompt, 'at a prompt'),
    stuck > 0 && styled('yellow', `${capped(stuck)} stuck`),
    lapsed > 0 && styled('red', `${capped(lapsed)} lapsed`),
    some('red', dead, 'died'),
    working > 0 ? `${online} online, ${working} working` : `${online} online`,
  ]);
}

function agentSpans(status: AgentStatus): Span[] {
  const { alias, presence, activity, paused, unread, tasks, hasReadyTask, reservations } = status;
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
      activity === 'needs_permission' ? styled('yellow', 'at a prompt') : (activity ?? presenceSpan(presence)),
    ]),
  ];
}

function some(style: Style, aliases: string[], what: string): Span | false {
  const who = aliases.length > MAX_NAMED ? String(aliases.length) : aliases.join(', ');
  return aliases.length > 0 && styled(style, `${who} ${what}`);
}

function joined(parts: (Span | false)[]): Span[] {
  return parts.filter((part) => part !== false).flatMap((part, index) => (index > 0 ? [' · ', part] : [part]));
}
