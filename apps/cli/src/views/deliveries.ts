import { abridge, groupBy } from '@crewline/helpers';
import type { Delivery, WakeOutlook } from '@crewline/protocol/wire';
import { ago, withLocalTimes } from '@crewline/station';
import { styled, type Span, type Table } from '../output/view.ts';
import { presenceSpan } from './agents.ts';

const MAX_NAMED = 10;

/** Who got it, and whether they are there. */
export function recipientSpans(deliveries: Delivery[]): Span[] {
  const named = deliveries
    .slice(0, MAX_NAMED)
    .flatMap(({ alias, presence, state }, index): Span[] => [
      index > 0 ? ', ' : '',
      styled('bold', alias),
      ' (',
      presenceSpan(presence),
      state === 'stored' ? ')' : `, ${state})`,
    ]);
  return deliveries.length > MAX_NAMED ? [...named, ` and ${deliveries.length - MAX_NAMED} more`] : named;
}

/** For each recipient, or each lot of them that is alike, what will make them look. */
export function outlookLines(deliveries: (Delivery & WakeOutlook)[]): Span[][] {
  const unread = deliveries.filter(({ readAt, state }) => readAt === null && state !== 'withdrawn');
  return [...groupBy(unread, ({ wakeReason }) => wakeReason)].map(([wakeReason, alike]) => [
    `  ${abridge(
      alike.map(({ alias }) => alias),
      MAX_NAMED,
    )}: `,
    wakeSpan(alike[0].wake),
    styled('dim', ` (${withLocalTimes(wakeReason)})`),
  ]);
}

export function wakeSpan(wake: WakeOutlook['wake'], text = wake.replaceAll('_', ' ')): Span {
  return styled(wake === 'cannot_be_woken' ? 'yellow' : 'green', text);
}

export function deliveryTable(deliveries: Delivery[]): Table {
  const when = (time: string | null): string => (time === null ? '-' : ago(time));
  return {
    columns: ['RECIPIENT', 'PRESENCE', 'STATE', 'READ', 'ACKNOWLEDGED', 'ANSWERED'],
    rows: deliveries.map(({ alias, presence, state, readAt, acknowledgedAt, answeredAt, lapsedAt }) => [
      styled('bold', alias),
      presenceSpan(presence),
      lapsedAt === null ? state : styled('red', `${state}, lapsed`),
      when(readAt),
      when(acknowledgedAt),
      when(answeredAt),
    ]),
  };
}
