import type { Activity } from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';

// Esc skips the hook that ends a turn, so a harness that falls silent counts as idle after a while.
const WORKING_MS = 5 * 60_000;
const ASKING_MS = 30 * 60_000;

/** `lastActiveAt` is written again only once it is this old. */
export const ACTIVITY_REFRESH_MS = 30_000;

/** When its turn is taken to be over. */
export function busyUntil({ session, lastActiveAt }: AgentRecord): number {
  return session?.activity === 'working' ? (lastActiveAt ?? 0) + WORKING_MS : 0;
}

/** Null where no hook reports it, or the agent is not there. */
export function activityOf(agent: AgentRecord, now: number): Activity | null {
  const { session, presence, lastActiveAt } = agent;
  if (!session?.activity || presence !== 'online') return null;
  if (session.askingPermission.length > 0 && now < (lastActiveAt ?? 0) + ASKING_MS) return 'needs_permission';
  return now < busyUntil(agent) ? 'working' : 'idle';
}
