import { quote, type BusEvent, type Reservation } from '@crewline/protocol';
import type { Change, ReservationRecord } from '@crewline/store';
import { toTime } from '../../engine/clock.ts';
import { rememberingAgents, type View } from '../../engine/view.ts';
import { endOf } from '../leases/lease.ts';
import { bulletList } from '../mail/bus-notice.ts';
import { taskIdOf } from '../tasks/task-record.ts';

type ReservationEventType = Extract<BusEvent['type'], `reservation.${string}`>;

export function changeReservation(reservation: ReservationRecord, type: ReservationEventType): Change {
  const { project, holder, pattern, isShared: shared } = reservation;
  const event = { type, projects: [project], holder, pattern, shared };
  return { type: type === 'reservation.granted' ? 'put-reservation' : 'remove-reservation', reservation, event };
}

export async function toReservation(view: View, record: ReservationRecord): Promise<Reservation> {
  const { pattern, holder, project, isShared: shared, reason, worktree, lease, createdAt } = record;
  const expires = toTime(await endOf(view, lease, holder));
  const tasks = record.tasks && { tasks: record.tasks.map(taskIdOf) };
  return { pattern, holder, project, shared, reason, worktree, ...tasks, created: toTime(createdAt), expires };
}

export function toReservations(view: View, records: readonly ReservationRecord[]): Promise<Reservation[]> {
  const remembering = rememberingAgents(view);
  return Promise.all(records.map((record) => toReservation(remembering, record)));
}

/** For a notice to their holder. It quotes only the patterns that are the holder's own words, and counts the rest. */
export function patternList(reservations: readonly ReservationRecord[]): string {
  const own = reservations.filter(({ isInherited }) => !isInherited).map(({ pattern }) => quote(pattern));
  const inherited = reservations.length - own.length;
  return bulletList(inherited > 0 ? [`${inherited} that came with a task`, ...own] : own);
}
