import type { Delivery } from '@crewline/protocol/wire';
import { abridge } from './budget.ts';

const MOST_NAMED = 8;

function standingOf({ state, presence, lapsedAt }: Delivery): string {
  return `${state}${lapsedAt === null ? '' : ', lapsed'}; ${presence}`;
}

/** Recipients grouped by how far they are, so that a broadcast takes a few lines too. */
export function describeDeliveries(deliveries: readonly Delivery[]): string {
  const groups = new Map<string, string[]>();
  for (const delivery of deliveries) {
    const standing = standingOf(delivery);
    groups.set(standing, [...(groups.get(standing) ?? []), delivery.alias]);
  }
  const most = groups.size > 1 ? MOST_NAMED / 2 : MOST_NAMED;
  return [...groups].map(([standing, aliases]) => `${abridge(aliases, most)} (${standing})`).join('\n');
}
