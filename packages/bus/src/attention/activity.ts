import type { Activity } from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';

/** Esc skips the hook that ends a turn, so a harness that falls silent counts as idle after this long. */
const LASTS_MS = { working: 5 * 60_000, needs_permission: 30 * 60_000, idle: 0 };

/** `lastActiveAt` is written again only once it is this old. */
export const ACTIVITY_REFRESH_MS = 30_000;

export function busyUntil({ session, lastActiveAt }: AgentRecord): number {
  return (lastActiveAt ?? 0) + LASTS_MS[session?.activity ?? 'idle'];
}

/** Null where no hook reports it, or the agent is not there. */
export function activityOf(agent: AgentRecord, now: number): Activity | null {
  const reported = agent.session?.activity ?? null;
  if (reported === null || agent.presence !== 'online') return null;
  return now < busyUntil(agent) ? reported : 'idle';
}
