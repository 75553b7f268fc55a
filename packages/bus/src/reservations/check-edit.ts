import { covers } from '@crewline/patterns';
import type { EditConflict, Output, ParsedInput } from '@crewline/protocol';
import type { Change, ReservationRecord } from '@crewline/store';
import type { Caller } from '../access/caller.ts';
import { coversProject } from '../access/confines.ts';
import { identify, projectOf, type Actor } from '../agents/actor.ts';
import { projectOfFolder } from '../agents/projects.ts';
import type { Call, Runtime } from '../engine/runtime.ts';
import type { View } from '../engine/view.ts';
import { ignoresCase, readingsOf } from './readings.ts';
import { toReservation } from './reservation-record.ts';

/** Past this, an editor who is told has been told of the whole reservation. */
const MOST_REMEMBERED = 500;
const EVERY_PATH = '**';

export function checkEdit(
  runtime: Runtime,
  input: ParsedInput<'checkEdit'>,
  { caller }: Call,
): Promise<Output<'checkEdit'>> {
  return runtime.write(async (batch) => {
    const actor = await identify(batch, caller);
    const reservations = await reservationsAround(batch, actor, caller);
    const covered = reservations.map((reservation) => {
      const readings = readingsOf(reservation.pattern, ignoresCase(reservation, input));
      return { reservation, paths: input.paths.filter((path) => readings.some((pattern) => covers(pattern, path))) };
    });
    const ownPaths = new Set(
      covered.filter(({ reservation }) => reservation.holder === actor.alias).flatMap(({ paths }) => paths),
    );

    const changes: Change[] = [];
    const conflicts: EditConflict[] = [];

    for (const { reservation, paths } of covered) {
      const verdict = verdictOf(reservation, input.worktree);
      const markOf = marksFor(actor, caller, verdict, input.occasion);
      const isEveryTime = verdict === 'deny' && input.policy === 'deny';
      const told = new Set(reservation.told);
      const news = paths.filter(
        (path) => !ownPaths.has(path) && (isEveryTime || !(told.has(markOf(path)) || told.has(markOf(EVERY_PATH)))),
      );
      if (news.length === 0) continue;

      const shown = await toReservation(batch, reservation);
      conflicts.push(...news.map((path) => ({ path, verdict, reservation: shown })));
      if (!isEveryTime && !input.confirmsLater) changes.push(putTold(reservation, news, markOf));
    }
    return { changes, result: { conflicts } };
  });
}

/** The hook has written its answer out. One that timed out before that has used up nothing. */
export function confirmEdit(
  runtime: Runtime,
  { conflicts, occasion }: ParsedInput<'confirmEdit'>,
  { caller }: Call,
): Promise<Output<'confirmEdit'>> {
  return runtime.write(async (batch) => {
    const actor = await identify(batch, caller);
    const changes = (await reservationsAround(batch, actor, caller)).flatMap((reservation) => {
      const shown = conflicts.filter(
        (each) => each.holder === reservation.holder && each.pattern === reservation.pattern,
      );
      const paths = shown.map(({ path }) => path);
      return shown[0] ? [putTold(reservation, paths, marksFor(actor, caller, shown[0].verdict, occasion))] : [];
    });
    return { changes, result: {} };
  });
}

async function reservationsAround(view: View, actor: Actor, caller: Caller): Promise<ReservationRecord[]> {
  // The files are the folder's, whichever project the editor joined, unless it was given its project by name.
  const folder =
    actor.kind === 'agent' && (actor.agent.projectPinned || actor.readsOnlyOwn) ? undefined : caller.project;
  const project = folder ? (await projectOfFolder(view, folder)).name : await projectOf(view, actor);
  if (project === null || !coversProject(actor, project)) return [];
  return view.read((store) => store.listReservations({ project }));
}

/** How a reservation records that this editor was told of a path. */
function marksFor(actor: Actor, caller: Caller, verdict: string, occasion: string): (path: string) => string {
  return (path) => `${actor.alias ?? caller.conversation ?? ''} ${verdict} ${occasion} ${path}`;
}

function putTold(reservation: ReservationRecord, paths: string[], markOf: (path: string) => string): Change {
  const marks = (reservation.told.length + paths.length > MOST_REMEMBERED ? [EVERY_PATH] : paths).map(markOf);
  const told = [...new Set([...reservation.told, ...marks])];
  return { type: 'put-reservation', reservation: { ...reservation, told }, event: undefined };
}

/** In another worktree the two edit different copies, so the harm is a later merge and not lost work. */
function verdictOf({ worktree }: ReservationRecord, editedIn: string): EditConflict['verdict'] {
  return worktree === null || worktree === editedIn ? 'deny' : 'warn';
}
