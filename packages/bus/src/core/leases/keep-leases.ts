import type { Change, Lease, ReservationRecord, TaskRecord } from '@crewline/store';
import { MAX_SLEEP_MS, runJob, sleep } from '../../engine/background.ts';
import type { Batch } from '../../engine/batch.ts';
import type { View } from '../../engine/view.ts';
import { isAhead, planRedating } from '../agents/clock-set-back.ts';
import { takeReservations } from '../files/take-away.ts';
import type { Runtime } from '../runtime.ts';
import { takeTasksBack } from '../tasks/take-back.ts';
import { endFor, extendedForOutage } from './lease.ts';

const TICK_MS = 500;

/** While nothing is written and no lease can end, a tick only shows whether the machine has slept. */
const QUIET_TICK_MS = 5000;

/** A tick that comes this much too late means that the machine slept, or this process was stopped. */
const SLEPT_MS = 1000;

/** Takes the time from `since` until now off every lease. Nobody could have called in it. */
export function extendLeasesForOutage(runtime: Runtime, since: number): Promise<void> {
  return runtime.write(async (batch) => {
    const changes: Change[] = [];
    for (const task of await batch.read((store) => store.listHeldTasks())) {
      const lease = task.lease && (await extendedForOutage(batch, task.lease, task.holder ?? '', since));
      changes.push({ type: 'put-task', task: { ...task, lease }, event: undefined });
    }
    for (const reservation of await batch.read((store) => store.listReservations({}))) {
      const lease = await extendedForOutage(batch, reservation.lease, reservation.holder, since);
      changes.push({ type: 'put-reservation', reservation: { ...reservation, lease }, event: undefined });
    }
    return { changes, result: undefined };
  });
}

/** Lapses claims and reservations. It ticks only while there are some, and runs until the bus stops. */
export async function keepLeases(runtime: Runtime): Promise<void> {
  const { store, journal, clock } = runtime;
  let lastTick = clock.now();
  // Until then no lease can end, unless something is written.
  let quietUntil = 0;
  let isQuiet = false;
  let commits = 0;
  const stopListening = store.onCommit(() => {
    commits++;
    quietUntil = 0;
  });

  await runJob(runtime, async () => {
    if (!isQuiet && (await store.listHolders()).length === 0) {
      await journal.until('lease', async () => (await store.listHolders()).length > 0);
      lastTick = clock.now();
    }
    const restMs = isQuiet ? Math.max(0, Math.min(QUIET_TICK_MS, quietUntil - lastTick) - TICK_MS) : 0;
    if (restMs > 0) await journal.until('any', async () => quietUntil === 0, { timeoutMs: restMs });
    await sleep(runtime, TICK_MS);
    const now = clock.now();
    if (now - lastTick > restMs + TICK_MS + SLEPT_MS) await extendLeasesForOutage(runtime, lastTick);
    isQuiet = lastTick <= now && now < quietUntil;
    lastTick = now;
    if (isQuiet) return 'again';

    const commitsBefore = commits;
    const nextEnd = await lapseDue(runtime, now);
    quietUntil = commits === commitsBefore ? Math.min(nextEnd, now + MAX_SLEEP_MS) : 0;
    return 'again';
  });
  stopListening();
}

/** Gives the soonest that another lease can end. */
async function lapseDue(runtime: Runtime, now: number): Promise<number> {
  const lapsing: Promise<void>[] = [];
  let soonest = Infinity;
  for (const holder of await runtime.store.listHolders()) {
    const { tasks, reservations, startsAhead, soonestEnd } = await lapsedOf(runtime.view, holder, now);
    soonest = Math.min(soonest, soonestEnd);
    if (tasks.length + reservations.length === 0 && !startsAhead) continue;
    const plan = startsAhead ? planRedating : planLapses;
    lapsing.push(runtime.write(async (batch) => ({ changes: await plan(batch, holder, now), result: undefined })));
  }
  await Promise.all(lapsing);
  return lapsing.length > 0 ? now : soonest;
}

interface Lapsed {
  tasks: TaskRecord[];
  reservations: ReservationRecord[];
  /** A lease counts from the future, so the clock was set back. */
  startsAhead: boolean;
  soonestEnd: number;
}

/** As of the tick, and not of later: a sleep that began since has not been excused yet. */
async function lapsedOf(view: View, holder: string, tick: number): Promise<Lapsed> {
  const lapsed: Lapsed = { tasks: [], reservations: [], startsAhead: false, soonestEnd: Infinity };
  const agent = await view.agent(holder);
  if (agent?.presence === 'online') return lapsed;
  function isOver(lease: Lease): boolean {
    const end = endFor(lease, agent, view.now);
    lapsed.startsAhead ||= isAhead(end - lease.ms, view.now);
    lapsed.soonestEnd = Math.min(lapsed.soonestEnd, end);
    return end <= tick || agent?.presence === 'departed';
  }
  for (const task of await view.read((store) => store.listHeldTasks(holder))) {
    if (task.lease && isOver(task.lease)) lapsed.tasks.push(task);
  }
  for (const reservation of await view.read((store) => store.listReservations({ holder }))) {
    if (isOver(reservation.lease)) lapsed.reservations.push(reservation);
  }
  return lapsed;
}

async function planLapses(batch: Batch, holder: string, tick: number): Promise<Change[]> {
  const { tasks, reservations } = await lapsedOf(batch, holder, tick);
  const changes = await takeReservations(batch, reservations, 'lapsed');
  const why = (await batch.agent(holder))?.presence === 'departed' ? 'it has left' : 'its lease ran out';
  return [...changes, ...(await takeTasksBack(batch, tasks, why))];
}
