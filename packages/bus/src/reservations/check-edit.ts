import { covers } from '@crewline/patterns';
import type { EditConflict, Output, ParsedInput } from '@crewline/protocol';
import type { Change, ReservationRecord } from '@crewline/store';
import { coversProject } from '../access/confines.ts';
import { identify, projectOf } from '../agents/actor.ts';
import { projectOfFolder } from '../agents/projects.ts';
import type { Call, Runtime } from '../engine/runtime.ts';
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
    // The files are the folder's, whichever project the editor joined, unless it was given its project by name.
    const folder =
      actor.kind === 'agent' && (actor.agent.projectPinned || actor.readsOnlyOwn) ? undefined : caller.project;
    const project = folder ? (await projectOfFolder(batch, folder)).name : await projectOf(batch, actor);
    const reservations =
      project === null || !coversProject(actor, project)
        ? []
        : await batch.read((store) => store.listReservations({ project }));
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
      const markOf = (path: string): string =>
        `${actor.alias ?? caller.conversation ?? ''} ${verdict} ${input.occasion} ${path}`;
      const isEveryTime = verdict === 'deny' && input.policy === 'deny';
      const told = new Set(reservation.told);
      const news = paths.filter(
        (path) => !ownPaths.has(path) && (isEveryTime || !(told.has(markOf(path)) || told.has(markOf(EVERY_PATH)))),
      );
      if (news.length === 0) continue;

      const shown = await toReservation(batch, reservation);
      conflicts.push(...news.map((path) => ({ path, verdict, reservation: shown })));
      if (isEveryTime) continue;
      changes.push({
        type: 'put-reservation',
        reservation: {
          ...reservation,
          told: [...told, ...(told.size + news.length > MOST_REMEMBERED ? [EVERY_PATH] : news).map(markOf)],
        },
        event: undefined,
      });
    }
    return { changes, result: { conflicts } };
  });
}

/** In another worktree the two edit different copies, so the harm is a later merge and not lost work. */
function verdictOf({ worktree }: ReservationRecord, editedIn: string): EditConflict['verdict'] {
  return worktree === null || worktree === editedIn ? 'deny' : 'warn';
}
