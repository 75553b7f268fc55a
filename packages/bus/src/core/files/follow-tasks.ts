import { groupBy } from '@crewline/helpers';
import { isFinalStatus, LIMITS } from '@crewline/protocol';
import type { CarriedReservation, Change, ReservationRecord, TaskRecord } from '@crewline/store';
import type { Steps } from '../../engine/batch.ts';
import { busNotice } from '../mail/bus-notice.ts';
import { isInPool, isReady, taskIdOf, threadOf } from '../tasks/task-record.ts';
import { handOver } from './hand-over.ts';
import { changeReservation, patternList } from './reservation-record.ts';

/** All that one batch did to a task. */
interface Move {
  task: TaskRecord;
  /** Who moved it last. */
  by: string;
  /** Those who had it, and have it no longer. */
  from: string[];
  /** Who has it now, if it has just been claimed or reassigned to one agent. */
  to: string | undefined;
}

/**
 * Follows every batch. A reservation that was made while holding a task ends with that task, and moves with it. While
 * the task has nobody, the files are free, and the task carries the reservations for whoever has it next.
 */
export async function moveReservations(steps: Steps, changes: readonly Change[]): Promise<void> {
  const moves = movesIn(changes);
  const lapsed = changes.flatMap((change) =>
    change.type === 'remove-reservation' && change.event?.type === 'reservation.lapsed' ? change.reservation : [],
  );

  const loose = lapsed.flatMap((reservation) => (reservation.tasks ?? []).map((task) => ({ task, reservation })));
  const departures = moves.flatMap((move) => move.from.map((alias) => ({ alias, move })));
  for (const [alias, theirs] of groupBy(departures, (each) => each.alias))
    loose.push(
      ...(await takeFrom(
        steps,
        alias,
        theirs.map(({ move }) => move),
      )),
    );

  const looseOf = groupBy(loose, ({ task }) => task);
  const takers = new Map(moves.map(({ task, to }) => [task.number, to]));
  const carrying = moves.filter(({ task }) => task.reservations).map(({ task }) => task.number);
  const numbers = [...new Set([...looseOf.keys(), ...carrying])];
  if (numbers.length === 0) return;
  for (const task of await steps.read((store) => store.findTasks(numbers))) {
    const added = looseOf.get(task.number)?.map(({ reservation }) => reservation) ?? [];
    await carry(steps, task, added, takers.get(task.number));
  }
}

function movesIn(changes: readonly Change[]): Move[] {
  const updates = changes.flatMap((change) =>
    change.type === 'put-task' && change.before && change.event?.type === 'task.updated'
      ? { before: change.before, task: change.task, by: change.event.by }
      : [],
  );
  return [...groupBy(updates, ({ task }) => task.number).values()].flatMap((ofTask) => {
    const [{ before }] = ofTask;
    const { task, by } = ofTask.at(-1) ?? ofTask[0];
    const isSameTarget = task.target === before.target;
    if (before.status === 'open' && task.status === 'open' && isSameTarget) return [];

    const keeper = task.lease || (isReady(task) && !isSameTarget) ? keeperOf(task) : undefined;
    const earlier = new Set(ofTask.flatMap((update) => keeperOf(update.before) ?? []));
    const from = [...earlier].filter((alias) => alias !== keeper);
    return { task, by, from, to: before.lease && before.holder === keeper ? undefined : keeper };
  });
}

/** Who may have a task's reservations: its holder, or the one agent that it is open for. */
function keeperOf(task: TaskRecord): string | undefined {
  if (task.lease) return task.holder ?? undefined;
  return task.status === 'open' && !isInPool(task) ? task.target : undefined;
}

/** Unties an agent's reservations from the tasks that it has lost, and ends those that are tied to no other. */
async function takeFrom(
  steps: Steps,
  alias: string,
  moves: readonly Move[],
): Promise<{ task: number; reservation: ReservationRecord }[]> {
  const lost = new Map(moves.map((move) => [move.task.number, move]));
  const loose: { task: number; reservation: ReservationRecord }[] = [];
  const takenAway: { task: TaskRecord; reservation: ReservationRecord }[] = [];
  for (const reservation of await steps.read((store) => store.listReservations({ holder: alias }))) {
    const { tasks = [] } = reservation;
    const gone = tasks.flatMap((number) => lost.get(number) ?? []);
    if (!gone[0]) continue;
    loose.push(...gone.map(({ task }) => ({ task: task.number, reservation })));
    const left = tasks.filter((number) => !lost.has(number));
    if (left.length > 0) {
      steps.stage([{ type: 'put-reservation', reservation: { ...reservation, tasks: left }, event: undefined }]);
      continue;
    }
    steps.stage([changeReservation(reservation, 'reservation.released')]);
    if (gone[0].by !== alias) takenAway.push({ task: gone[0].task, reservation });
  }

  const holder = takenAway[0] && (await steps.agent(alias));
  if (!holder || !takenAway[0]) return loose;
  const ids = [...new Set(takenAway.map(({ task }) => taskIdOf(task.number)))].join(', ');
  const body = `You no longer have ${ids}, so these reservations of yours have ended:\n\n${patternList(takenAway.map(({ reservation }) => reservation))}\n\nReserve them again if you still need those files.\n`;
  // The mail about the task itself is what wakes it.
  const notice = { subject: 'Your reservations ended with their task', body, priority: 'low' } as const;
  steps.stage(busNotice(steps, holder, { ...notice, thread: threadOf(takenAway[0].task) }));
  return loose;
}

/** Gives a task's reservations to its taker, if it has one, and stores with the task those that are left. */
async function carry(
  steps: Steps,
  { reservations: earlier = [], ...task }: TaskRecord,
  added: readonly ReservationRecord[],
  taker: string | undefined,
): Promise<void> {
  const all = new Map<string, CarriedReservation>();
  for (const { project, pattern, isShared, reason, ignoreCase, lease } of [...earlier, ...added])
    all.set(`${project} ${pattern}`, { project, pattern, isShared, reason, ignoreCase, lease });

  const carried = isFinalStatus(task.status) ? [] : [...all.values()].slice(-LIMITS.reservationsEach);
  const to = taker === undefined ? undefined : await steps.agent(taker);
  const left = to && to.presence !== 'departed' ? await handOver(steps, task, carried, to) : carried;
  if (earlier.length + left.length === 0) return;
  steps.stage([{ type: 'put-task', task: left.length > 0 ? { ...task, reservations: left } : task, event: undefined }]);
}
