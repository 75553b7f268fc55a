import type { Priority } from '@crewline/format';
import type { NewMessage } from '../records/mail.ts';

export const UNREAD_LANES: Record<Priority, number> = { urgent: 0, normal: 1, low: 2 };
/** Withdrawn mail is in it too. */
export const READ_LANE = 3;

/** For a query that calls the deliveries table `d`. */
export const DELIVERY_COLUMNS = `
  d.message, d.alias, d.notified_at AS "notifiedAt", d.read_at AS "readAt", d.acknowledged_at AS "acknowledgedAt",
  d.answered_at AS "answeredAt", d.answer_id AS "answerId", d.lapsed_at AS "lapsedAt",
  d.withdrawn_at AS "withdrawnAt"`;

interface FirstDelivery {
  alias: string;
  lane: number;
  readAt: number | null;
  isQuiet: 1 | null;
}

export function firstDeliveries({ header, deliveries, quietFor }: NewMessage): FirstDelivery[] {
  return (deliveries ?? header.to.map((alias) => ({ alias, readAt: null }))).map(({ alias, readAt }) => ({
    alias,
    lane: readAt === null ? UNREAD_LANES[header.priority ?? 'normal'] : READ_LANE,
    readAt,
    isQuiet: quietFor?.includes(alias) ? 1 : null,
  }));
}
