import type { Agent, BusEvent } from '@crewline/protocol';
import type { AgentRecord, Change, ConnectionRecord } from '@crewline/store';
import { toTime } from '../../engine/clock.ts';
import type { View } from '../../engine/view.ts';
import { isOwnPersonOf } from '../access/owners.ts';
import { activityOf, activitySinceOf, hasDied, stallOf } from '../status/activity.ts';
import type { Actor } from './actor.ts';

type AgentEventType = Extract<BusEvent['type'], `agent.${string}`>;

export function newAgent(alias: string, now: number): AgentRecord {
  return {
    alias,
    project: null,
    projectPinned: false,
    label: null,
    role: null,
    presence: 'away',
    joinedAt: now,
    presenceSince: now,
    lastActiveAt: now,
    livesInProcess: false,
    listener: null,
    hasWaker: false,
    isPaused: false,
    place: null,
    session: null,
    attention: {
      urgedUpTo: 0,
      overdueUpTo: 0,
      abandonedUpTo: 0,
      recentWakes: [],
      wakesWithoutPerson: 0,
      wakesWithoutTool: 0,
      isOverBudgetTold: false,
      quietUntil: 0,
      pendingWake: null,
      wakeFailure: null,
    },
  };
}

/** Without a type it is bookkeeping, which the journal leaves out. */
export function putAgent(agent: AgentRecord, type?: AgentEventType, detail?: string): Change {
  const { alias, project, label, role, presence } = agent;
  return {
    type: 'put-agent',
    agent,
    event: type && {
      type,
      alias,
      project,
      label,
      role,
      presence,
      activity: activityOf(agent) ?? undefined,
      stall: stallOf(agent),
      detail,
    },
  };
}

/** The agent as these connections make it. It is online exactly while it has one. */
export function withConnections(
  agent: AgentRecord,
  all: readonly Omit<ConnectionRecord, 'alias'>[],
  now: number,
): AgentRecord {
  // A helper runs on while its person is away.
  const connections = all.filter(({ kind }) => kind !== 'helper');
  const presence = connections.length > 0 ? 'online' : 'away';
  const listeners = connections.filter(({ hearsMail }) => hearsMail);
  const { diedAt, ...rest } = agent;
  return {
    ...rest,
    ...(presence === 'away' && diedAt !== undefined && { diedAt }),
    presence,
    presenceSince: presence === agent.presence ? agent.presenceSince : now,
    livesInProcess: agent.livesInProcess || connections.some(({ kind }) => kind !== 'wait' && kind !== 'lander'),
    listener: listeners.length === 0 ? null : listeners.some(({ kind }) => kind === 'wait') ? 'wait' : 'waker',
    hasWaker: listeners.some(({ kind }) => kind !== 'wait'),
  };
}

function toAgent(agent: AgentRecord, unread: number, viewer: Actor | undefined): Agent {
  const { alias, project, label, role, presence, session, place } = agent;
  const since = activitySinceOf(agent);
  const stall = stallOf(agent);
  return {
    alias,
    project,
    label,
    role,
    presence,
    activity: activityOf(agent),
    ...(since !== undefined && { activitySince: toTime(since) }),
    ...(stall && { stall }),
    ...(hasDied(agent) && { died: true }),
    ...(viewer && isOwnPersonOf(viewer, agent) && session?.lastWords && { lastWords: session.lastWords }),
    paused: agent.isPaused,
    unread,
    harness: session?.harness ?? agent.runner?.harness ?? null,
    ...(agent.person && { person: true }),
    ...(agent.owner !== undefined && { owner: agent.owner }),
    ...(agent.crew && { crew: agent.crew.id }),
    ...(agent.runner && { spawned: true as const }),
    ...(presence === 'online' && session?.pane && { pane: session.pane }),
    worktree: place?.worktree ?? null,
    branch: place?.branch ?? null,
    joined: toTime(agent.joinedAt),
    lastActive: toTime(agent.lastActiveAt),
  };
}

/** Without a viewer, it leaves out what only an agent's own person may see. */
export async function describeAgents(view: View, agents: readonly AgentRecord[], viewer?: Actor): Promise<Agent[]> {
  const unread = await view.read((store) => store.countUnread(agents.map(({ alias }) => alias)));
  return agents.map((agent, index) => toAgent(agent, unread[index] ?? 0, viewer));
}

export async function describeAgent(view: View, agent: AgentRecord): Promise<{ agent: Agent }> {
  return { agent: (await describeAgents(view, [agent]))[0] as Agent };
}

/** Whether a process of Crewline's starts each of its turns, so that the end of a conversation is not its end. */
export function hasRunner({ crew, runner }: AgentRecord): boolean {
  return crew !== undefined || runner !== undefined;
}
