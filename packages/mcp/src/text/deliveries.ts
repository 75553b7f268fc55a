import { abridge } from '@crewline/helpers';
import type { Delivery, WakeOutlook } from '@crewline/protocol/wire';

const MAX_NAMED = 8;

type Standing = Delivery & Partial<WakeOutlook>;

function standingOf({ state, presence, lapsedAt, wake, wakeReason = '' }: Standing): string {
  const outlook = wake === undefined ? '' : `; ${wake.replaceAll('_', ' ')}: ${wakeReason}`;
  return `${state}${lapsedAt === null ? '' : ', lapsed'}; ${presence}${outlook}`;
}

/** Recipients grouped by how far they are, so that a broadcast takes a few lines too. */
export function describeDeliveries(deliveries: readonly Standing[]): string {
  const groups = new Map<string, string[]>();
  for (const delivery of deliveries) {
    const standing = standingOf(delivery);
    groups.set(standing, [...(groups.get(standing) ?? []), delivery.alias]);
  }
  const most = groups.size > 1 ? MAX_NAMED / 2 : MAX_NAMED;
  return [...groups].map(([standing, aliases]) => `${abridge(aliases, most)} (${standing})`).join('\n');
}
