import type { AgentRecord, Change, Lease } from '@crewline/store';
import type { Batch } from '../../engine/batch.ts';
import { putAgent } from './agent-record.ts';

// A clock that is set back leaves times in the future. Leases would outlast, and wakes wait for, the whole of the jump.

/** More than a call takes, or than the clocks of a bus's daemons should differ. */
const SLACK_MS = 5000;

export function isAhead(time: number | null | undefined, now: number): boolean {
  return (time ?? 0) > now + SLACK_MS;
}

export function isAgentAhead({ presenceSince, lastActiveAt, attention, session }: AgentRecord, now: number): boolean {
  const { quietUntil, pendingWake, recentWakes } = attention;
  return [presenceSince, session?.activitySince, lastActiveAt, quietUntil, pendingWake?.at, ...recentWakes].some(
    (time) => isAhead(time, now),
  );
}

/** What is dated in the future, of an agent and its leases, counts as having happened just now. */
export async function planRedating(batch: Batch, alias: string): Promise<Change[]> {
  const { now } = batch;
  const redated = (lease: Lease): Lease => ({ ...lease, runsFrom: now });
  const changes: Change[] = [];
  const agent = await batch.agent(alias);
  if (agent && isAgentAhead(agent, now)) changes.push(putAgent(redatedAgent(agent, now)));
  for (const task of await batch.read((store) => store.listHeldTasks(alias))) {
    if (task.lease && isAhead(task.lease.runsFrom, now))
      changes.push({ type: 'put-task', task: { ...task, lease: redated(task.lease) }, event: undefined });
  }
  for (const held of await batch.read((store) => store.listReservations({ holder: alias }))) {
    if (isAhead(held.lease.runsFrom, now))
      changes.push({ type: 'put-reservation', reservation: { ...held, lease: redated(held.lease) }, event: undefined });
  }
  return changes;
}

function redatedAgent(agent: AgentRecord, now: number): AgentRecord {
  const { presenceSince, lastActiveAt, attention, session } = agent;
  const { quietUntil, pendingWake, recentWakes } = attention;
  const byNow = (time: number): number => Math.min(time, now);
  return {
    ...agent,
    presenceSince: byNow(presenceSince),
    lastActiveAt: lastActiveAt === null ? null : byNow(lastActiveAt),
    session:
      session?.activitySince === undefined ? session : { ...session, activitySince: byNow(session.activitySince) },
    attention: {
      ...attention,
      quietUntil: byNow(quietUntil),
      pendingWake: pendingWake && { ...pendingWake, at: byNow(pendingWake.at) },
      recentWakes: recentWakes.map(byNow),
    },
  };
}
