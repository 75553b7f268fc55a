import type { Change, ReservationRecord } from '@crewline/store';
import type { Batch } from '../../engine/batch.ts';
import { busNotice } from '../mail/bus-notice.ts';
import { changeReservation, patternList } from './reservation-record.ts';

const CAUSES = {
  lapsed: 'lapsed, since you left or were away for too long',
  broken: 'were broken by the operator',
};

/** Ends reservations that their holders did not release, and tells each holder. */
export async function takeReservations(
  batch: Batch,
  reservations: readonly ReservationRecord[],
  how: keyof typeof CAUSES,
): Promise<Change[]> {
  const changes = reservations.map((reservation) => changeReservation(reservation, `reservation.${how}`));
  for (const holder of await batch.agents([...new Set(reservations.map((reservation) => reservation.holder))])) {
    const theirs = reservations.filter((reservation) => reservation.holder === holder.alias);
    const list = patternList(theirs);
    const body = `These reservations of yours ${CAUSES[how]}:\n\n${list}\n\nReserve them again before you edit those files.\n`;
    changes.push(
      ...busNotice(batch, holder, {
        subject: `Your reservations ${how === 'lapsed' ? 'lapsed' : 'were broken'}`,
        body,
        priority: how === 'broken' ? 'urgent' : 'normal',
      }),
    );
  }
  return changes;
}
