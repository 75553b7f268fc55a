import { groupBy } from '@crewline/helpers';
import { coversSpelling, spellingOf } from '@crewline/patterns';
import { LIMITS, type EditConflict, type Output, type ParsedInput } from '@crewline/protocol';
import type { Change, ReservationRecord } from '@crewline/store';
import type { Caller } from '../../engine/caller.ts';
import { pacer, type Pace } from '../../engine/pace.ts';
import { rememberingAgents, type View } from '../../engine/view.ts';
import { coversProject } from '../access/project-scope.ts';
import { identify, type Actor } from '../agents/actor.ts';
import { projectOfFiles } from '../agents/own-project.ts';
import type { Call, Runtime } from '../runtime.ts';
import { planPassing } from './pass-reservation.ts';
import { ignoresCase, readingsOf } from './readings.ts';
import { toReservation } from './reservation-record.ts';

/** Past this, an editor who is told has been told of the whole reservation. */
const MAX_REMEMBERED = 500;
const EVERY_PATH = '**';

/** It only reads until it has something to record, so a hook never waits behind a write, nor a write behind a hook. */
export async function checkEdit(
  runtime: Runtime,
  input: ParsedInput<'checkEdit'>,
  call: Call,
): Promise<Output<'checkEdit'>> {
  const { caller, signal } = call;
  const view = rememberingAgents(runtime.view);
  const pace = pacer(signal);
  const actor = await identify(view, caller);
  const reservations = await reservationsAround(view, actor, caller);

  const files = [...new Set(input.paths)].map((path): File => ({
    path,
    exact: spellingOf(path, false),
    folded: spellingOf(path, true),
    room: LIMITS.conflictsEach,
  }));
  // Whoever has reserved a path needs no word of it.
  for (const own of reservations.filter(({ holder }) => holder === actor.alias))
    for (const file of await coveredBy(own, files, input, pace)) file.room = 0;

  const isDenying = (reservation: ReservationRecord): number =>
    Number(verdictOf(reservation, input.worktree) === 'deny');
  const others = reservations
    .filter(({ holder }) => holder !== actor.alias)
    .sort((a, b) => isDenying(b) - isDenying(a));
  const conflicts: EditConflict[] = [];
  const toldOnce: ParsedInput<'confirmEdit'>['conflicts'] = [];
  const passed: ReservationRecord[] = [];
  for (const reservation of others) {
    const covered = await coveredBy(reservation, files, input, pace);
    if (covered.length === 0) continue;
    const verdict = verdictOf(reservation, input.worktree);
    const markOf = marksFor(actor, caller, verdict, input.occasion);
    const isEveryTime = verdict === 'deny' && input.policy === 'deny';
    const told = new Set(isEveryTime ? [] : reservation.told);
    const shown = await toReservation(view, reservation);
    const untold = covered.filter(({ path }) => !told.has(markOf(path)) && !told.has(markOf(EVERY_PATH)));
    if (verdict === 'deny' && untold.length === 0 && !told.has(passMark(actor, caller, input.occasion)))
      passed.push(reservation);
    for (const file of untold) {
      const { path } = file;
      file.room--;
      conflicts.push({ path, verdict, reservation: shown });
      if (!isEveryTime) toldOnce.push({ path, verdict, holder: shown.holder, pattern: shown.pattern });
    }
  }

  if (toldOnce.length > 0 && !input.confirmsLater)
    await confirmEdit(runtime, { conflicts: toldOnce, occasion: input.occasion }, call);
  // One denied file stops the whole edit, which has then passed nothing.
  if (passed.length > 0 && conflicts.every(({ verdict }) => verdict !== 'deny'))
    await runtime.write((batch) => planPassing(batch, actor, passed, passMark(actor, caller, input.occasion)));
  return { conflicts };
}

interface File {
  path: string;
  exact: string;
  folded: string;
  /** How many more reservations may be named for it. */
  room: number;
}

/** Reading the clock costs more than most comparisons do. */
const FILES_PER_PACE = 16;

async function coveredBy(
  reservation: ReservationRecord,
  files: readonly File[],
  input: ParsedInput<'checkEdit'>,
  pace: Pace,
): Promise<File[]> {
  const ignoreCase = ignoresCase(reservation, input);
  const readings = readingsOf(reservation.pattern, ignoreCase);
  const covered: File[] = [];
  for (const [index, file] of files.entries()) {
    if (index % FILES_PER_PACE === 0) await pace();
    const spelling = ignoreCase ? file.folded : file.exact;
    if (file.room > 0 && readings.some((pattern) => coversSpelling(pattern, spelling))) covered.push(file);
  }
  return covered;
}

/** The hook has written its answer out. One that timed out before that has used up nothing. */
export function confirmEdit(
  runtime: Runtime,
  { conflicts, occasion }: ParsedInput<'confirmEdit'>,
  { caller }: Call,
): Promise<Output<'confirmEdit'>> {
  return runtime.write(async (batch) => {
    const actor = await identify(batch, caller);
    const byReservation = groupBy(conflicts, ({ holder, pattern }) => `${holder} ${pattern}`);
    const changes = (await reservationsAround(batch, actor, caller)).flatMap((reservation) => {
      const shown = byReservation.get(`${reservation.holder} ${reservation.pattern}`) ?? [];
      const paths = shown.map(({ path }) => path);
      return shown[0] ? [putTold(reservation, paths, marksFor(actor, caller, shown[0].verdict, occasion))] : [];
    });
    return { changes, result: {} };
  });
}

async function reservationsAround(view: View, actor: Actor, caller: Caller): Promise<ReservationRecord[]> {
  const project = (await projectOfFiles(view, actor, caller))?.name;
  if (project === undefined || !coversProject(actor, project)) return [];
  return view.read((store) => store.listReservations({ project }));
}

/** How a reservation records that this editor was told of a path. */
function marksFor(actor: Actor, caller: Caller, verdict: string, occasion: string): (path: string) => string {
  return (path) => `${actor.alias ?? caller.conversation ?? ''} ${verdict} ${occasion} ${path}`;
}

/** How a reservation records that its holder was told that this editor went past it. */
function passMark(actor: Actor, caller: Caller, occasion: string): string {
  return marksFor(actor, caller, 'passed', occasion)(EVERY_PATH);
}

function putTold(reservation: ReservationRecord, paths: string[], markOf: (path: string) => string): Change {
  const marks = (reservation.told.length + paths.length > MAX_REMEMBERED ? [EVERY_PATH] : paths).map(markOf);
  const told = [...new Set([...reservation.told, ...marks])];
  return { type: 'put-reservation', reservation: { ...reservation, told }, event: undefined };
}

/** In another worktree the two edit different copies, so the harm is a later merge and not lost work. */
function verdictOf({ worktree }: ReservationRecord, editedIn: string): EditConflict['verdict'] {
  return worktree === null || worktree === editedIn ? 'deny' : 'warn';
}
