import { BusError, quote, type Output, type ParsedInput } from '@crewline/protocol';
import type { ReservationRecord } from '@crewline/store';
import { once } from '../../engine/once.ts';
import type { View } from '../../engine/view.ts';
import { checkCanManage } from '../access/owners.ts';
import { requireHuman } from '../access/require-human.ts';
import { asMember, identify, type Actor } from '../agents/actor.ts';
import { ownProject } from '../agents/own-project.ts';
import type { Call, Runtime } from '../runtime.ts';
import { agentNamed } from '../targets/resolve-targets.ts';
import { isSpelling } from './readings.ts';
import { changeReservation, toReservations } from './reservation-record.ts';
import { reserved } from './reserve.ts';
import { takeReservations } from './take-away.ts';

type Release = ParsedInput<'release'>;

export function release(runtime: Runtime, input: Release, { caller, key }: Call): Promise<Output<'release'>> {
  return runtime.write(async (batch) => {
    const isBreak = input.force || input.holder !== undefined;
    const actor = asMember(
      isBreak ? await requireHuman(batch, caller, "break another's reservation") : await identify(batch, caller),
    );
    return once(batch, {
      caller: actor.alias,
      key,
      request: ['release', input],
      async decide() {
        const chosen = await choose(batch, actor, input);
        for (const holder of await batch.agents([...new Set(chosen.map((reservation) => reservation.holder))]))
          if (holder.alias !== actor.alias) checkCanManage(actor, holder, holder.alias);
        const changes = [
          ...chosen
            .filter(({ holder }) => holder === actor.alias)
            .map((own) => changeReservation(own, 'reservation.released')),
          ...(await takeReservations(
            batch,
            chosen.filter(({ holder }) => holder !== actor.alias),
            'broken',
          )),
        ];
        return { changes, result: { reservations: await toReservations(batch, chosen) } };
      },
      // They are gone, so a retry can only be told that it has been done.
      outcomeOf: () => 'a release',
      recall: async () => ({ reservations: [] }),
    });
  });
}

async function choose(
  view: View,
  actor: Actor,
  { patterns, force, holder: named, project: namedProject }: Release,
): Promise<ReservationRecord[]> {
  if (force && named === undefined && patterns.length === 0)
    throw new BusError('invalid_input', 'Name the patterns to break, or their holder.');
  const theirs = named === undefined ? undefined : await agentNamed(view, actor, named, namedProject);
  const holder = theirs?.alias ?? (force ? undefined : (actor.alias ?? ''));
  // An agent's own are all found, even those from a project that it has moved out of.
  if (patterns.length === 0 && (theirs || actor.kind === 'agent'))
    return view.read((store) => store.listReservations({ holder }));

  const project = theirs?.project ?? (await ownProject(view, actor, namedProject)).name;
  const all = await view.read((store) => store.listReservations({ project }));
  const held = all.filter((reservation) => holder === undefined || reservation.holder === holder);
  const missing = patterns.find((pattern) => !held.some((reservation) => isSpelling(reservation, pattern)));
  if (missing === undefined)
    return held.filter(
      (reservation) => patterns.length === 0 || patterns.some((typed) => isSpelling(reservation, typed)),
    );

  const others = all.filter((reservation) => isSpelling(reservation, missing));
  if (others.length > 0)
    throw await reserved(view, others, 'Nothing was released. Only its holder can, or the operator by force.');
  throw new BusError(
    'unknown_reservation',
    `${quote(missing)} is not reserved under that spelling, so nothing was released. List the reservations.`,
    {
      pattern: missing,
      candidates: held.slice(0, 10).map(({ pattern }) => pattern),
    },
  );
}
