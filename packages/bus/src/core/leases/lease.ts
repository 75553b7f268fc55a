import { BusError, parseDuration } from '@crewline/protocol';
import type { AgentRecord, Lease } from '@crewline/store';
import type { View } from '../../engine/view.ts';

// Claims and reservations lapse by this one rule.

export function newLease(duration: string, now: number): Lease {
  const ms = parseDuration(duration);
  if (ms === 0) throw new BusError('invalid_duration', 'That would lapse at once. Give a duration such as 30m.');
  return { ms, runsFrom: now };
}

function startOf({ runsFrom }: Lease, holder: AgentRecord | undefined, now: number): number {
  if (holder?.presence === 'online') return now;
  return Math.max(runsFrom, holder?.lastActiveAt ?? 0, holder?.presenceSince ?? 0);
}

/** The soonest that it can lapse. While its holder is online, that keeps moving. */
export function endFor(lease: Lease, holder: AgentRecord | undefined, now: number): number {
  return startOf(lease, holder, now) + lease.ms;
}

export async function endOf(view: View, lease: Lease, holder: string): Promise<number> {
  return endFor(lease, await view.agent(holder), view.now);
}

/** The lease with the time from `since` until now taken off its count. */
export async function extendedForOutage(view: View, lease: Lease, holder: string, since: number): Promise<Lease> {
  const used = Math.max(0, since - startOf(lease, await view.agent(holder), view.now));
  return { ...lease, runsFrom: view.now - used };
}
