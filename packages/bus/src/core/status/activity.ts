// Every part of an agent's status is stored, so that each change of it is an event. None follows from the clock alone.
import type { Activity, Stall } from '@crewline/protocol';
import type { AgentRecord, PromptRecord } from '@crewline/store';
import { toTime } from '../../engine/clock.ts';

/** `lastActiveAt` is written again only once it is this old. */
export const ACTIVITY_REFRESH_MS = 30_000;

/** Those of an agent that is not online are kept, in case only its connection was lost. */
export function openPromptsOf({ presence, session }: AgentRecord): PromptRecord[] {
  return presence === 'online' ? (session?.prompts ?? []) : [];
}

/** Null where no hook reports it, or the agent is not there. */
export function activityOf(agent: AgentRecord): Activity | null {
  if (agent.presence !== 'online') return null;
  if (openPromptsOf(agent).length > 0) return 'needs_permission';
  return agent.stall ? 'stalled' : (agent.session?.activity ?? null);
}

export function activitySinceOf(agent: AgentRecord): number | undefined {
  if (activityOf(agent) === null) return undefined;
  return openPromptsOf(agent)[0]?.since ?? agent.stall?.since ?? agent.session?.activitySince;
}

export function stallOf(agent: AgentRecord): Stall | undefined {
  if (!agent.stall || activityOf(agent) !== 'stalled') return undefined;
  const { reason, since, until, retryAt } = agent.stall;
  // A paused agent is not woken when its time comes, so it waits for a person too.
  return { reason, since: toTime(since), until: toTime(until), retryAt: agent.isPaused ? null : toTime(retryAt) };
}

/** Whether its process ended with work in hand, and it has been neither resumed nor replaced since. */
export function hasDied({ presence, diedAt }: AgentRecord): boolean {
  return presence === 'away' && diedAt !== undefined;
}

/** Whether a turn is known to be running, so that a wake would have to wait for its end. */
export function isInTurn(agent: AgentRecord): boolean {
  return agent.session?.activity === 'working';
}

/** The agent with its turn in this state. */
export function withActivity(agent: AgentRecord, activity: 'working' | 'idle' | 'unknown', now: number): AgentRecord {
  const { session } = agent;
  if (!session || session.activity === activity) return agent;
  return { ...agent, session: { ...session, activity, activitySince: now } };
}

/** Names the turn that is running, if one is. */
export function turnBeganAt({ session }: AgentRecord): number | null {
  return session?.activity === 'working' ? (session.activitySince ?? 0) : null;
}
