import type { BusEvent, Reservation } from '@crewline/protocol';
import type { Change, ReservationRecord } from '@crewline/store';
import { toTime } from '../../engine/clock.ts';
import { rememberingAgents, type View } from '../../engine/view.ts';
import { endOf } from '../leases/lease.ts';

type ReservationEventType = Extract<BusEvent['type'], `reservation.${string}`>;

export function changeReservation(reservation: ReservationRecord, type: ReservationEventType): Change {
  const { project, holder, pattern, isShared: shared } = reservation;
  const event = { type, projects: [project], holder, pattern, shared };
  return { type: type === 'reservation.granted' ? 'put-reservation' : 'remove-reservation', reservation, event };
}

export async function toReservation(view: View, record: ReservationRecord): Promise<Reservation> {
  const { pattern, holder, project, isShared: shared, reason, worktree, lease, createdAt } = record;
  const expires = toTime(await endOf(view, lease, holder));
  return { pattern, holder, project, shared, reason, worktree, created: toTime(createdAt), expires };
}

export function toReservations(view: View, records: readonly ReservationRecord[]): Promise<Reservation[]> {
  const remembering = rememberingAgents(view);
  return Promise.all(records.map((record) => toReservation(remembering, record)));
}
