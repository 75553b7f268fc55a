import type { Output, ParsedInput } from '@crewline/protocol';
import type { ReservationRecord } from '@crewline/store';
import { readTextCursor, textCursor, toPage } from '../../engine/paging.ts';
import { coversProject } from '../access/project-scope.ts';
import { asMember, identify, isHumanActor } from '../agents/actor.ts';
import { ownProject } from '../agents/own-project.ts';
import type { Call, Runtime } from '../runtime.ts';
import { toReservations } from './reservation-record.ts';

export async function reservations(
  { view, store }: Runtime,
  input: ParsedInput<'reservations'>,
  { caller }: Call,
): Promise<Output<'reservations'>> {
  const actor = await identify(view, caller);
  const isEverywhere = isHumanActor(actor) && !actor.folder && input.project === undefined;
  const project = isEverywhere ? undefined : (await ownProject(view, actor, input.project)).name;
  const all = await store.listReservations({ project, holder: input.mine ? asMember(actor).alias : undefined });

  // The place of the last one, which is good even after that has been released.
  const placeOf = (reservation: ReservationRecord): string =>
    [reservation.project, reservation.holder, reservation.pattern].join('\0');
  const after = Buffer.from(readTextCursor(input.cursor));
  const { items, ...page } = toPage(
    all.filter(
      (reservation) =>
        coversProject(actor, reservation.project) && Buffer.from(placeOf(reservation)).compare(after) > 0,
    ),
    input.limit,
    (last) => textCursor(placeOf(last)),
  );
  return { reservations: await toReservations(view, items), ...page };
}
