import { BusError, isBusError, LIMITS, quote, type Output, type ParsedInput } from '@crewline/protocol';
import type { ReservationRecord } from '@crewline/store';
import type { Batch, Plan } from '../../engine/batch.ts';
import type { Caller } from '../../engine/caller.ts';
import { pacer } from '../../engine/pace.ts';
import type { View } from '../../engine/view.ts';
import { asMember, identify, requirePresent, type Actor } from '../agents/actor.ts';
import { ownProject } from '../agents/own-project.ts';
import { retryOnline } from '../agents/presence.ts';
import { projectOfFolder } from '../agents/projects.ts';
import { isFromTurn } from '../conversations/watch-turn.ts';
import { newLease } from '../leases/lease.ts';
import type { Call, Runtime } from '../runtime.ts';
import { OverlapCheck } from './overlap-check.ts';
import { changeReservation, toReservations } from './reservation-record.ts';

const MAX_NAMED = 10;

export async function reserve(
  runtime: Runtime,
  input: ParsedInput<'reserve'>,
  { caller, signal }: Call,
): Promise<Output<'reserve'>> {
  const actor = asMember(await identify(runtime.view, caller));
  const { name } = await ownProject(runtime.view, actor, input.project);
  const check = new OverlapCheck(actor.alias, input);

  async function attempt(): Promise<Output<'reserve'>> {
    const { name: project } = await ownProject(
      runtime.view,
      asMember(await identify(runtime.view, caller)),
      input.project,
    );
    await check.prepare(await runtime.store.listReservations({ project }), pacer(signal));
    return (await runtime.write((batch) => planReservation(batch, input, caller, check))) ?? attempt();
  }

  return retryOnline(runtime, {
    actor,
    topic: `reservations ${name}`,
    isOfTurn: isFromTurn(caller),
    seconds: input.wait,
    signal,
    attempt,
    isWorthWaiting: (error) => isBusError(error, 'reserved'),
  });
}

/** Reserving what one holds already renews it, which also makes a retry harmless. */
async function planReservation(
  batch: Batch,
  input: ParsedInput<'reserve'>,
  caller: Caller,
  check: OverlapCheck,
): Promise<Plan<Output<'reserve'> | undefined>> {
  const actor = asMember(await identify(batch, caller));
  requirePresent(actor);
  await checkFolder(batch, actor, caller);
  const { name: project, changes } = await ownProject(batch, actor, input.project);
  const lease = newLease(input.ttl, batch.now);
  const texts = [...new Set(input.patterns)];

  const existing = await batch.read((store) => store.listReservations({ project }));
  const conflicts = check.conflictsAmong(existing);
  if (!conflicts) return { changes: [], result: undefined };
  if (conflicts.length > 0) throw await reserved(batch, conflicts, 'Nothing was reserved. Ask the holder, or wait.');

  const own = existing.filter(({ holder }) => holder === actor.alias);
  if (new Set([...own.map(({ pattern }) => pattern), ...texts]).size > LIMITS.reservationsEach) {
    throw new BusError(
      'invalid_input',
      `An agent holds at most ${LIMITS.reservationsEach} reservations. Reserve a folder or a glob instead.`,
    );
  }
  const held = (await batch.read((store) => store.listHeldTasks(actor.alias))).map(({ number }) => number);
  const granted = texts.map((pattern): ReservationRecord => {
    const before = own.find((reservation) => reservation.pattern === pattern);
    const worktree = input.worktree ?? (actor.kind === 'agent' ? actor.agent.place?.worktree : undefined) ?? null;
    const reason = input.reason ?? before?.reason ?? null;
    // A renewal does not tie to a task what was reserved without one.
    const tasks = before && !before.tasks ? [] : [...new Set([...(before?.tasks ?? []), ...held])];
    return {
      project,
      holder: actor.alias,
      pattern,
      isShared: input.shared,
      reason,
      worktree,
      ignoreCase: input.ignoreCase,
      lease,
      createdAt: before?.createdAt ?? batch.now,
      told: before?.told ?? [],
      ...(tasks.length > 0 && { tasks }),
    };
  });
  return {
    changes: [...changes, ...granted.map((reservation) => changeReservation(reservation, 'reservation.granted'))],
    result: { reservations: await toReservations(batch, granted) },
  };
}

/** Paths that were read in another repository would reserve the wrong files. */
async function checkFolder(view: View, actor: Actor, { project: folder }: Caller): Promise<void> {
  if (actor.kind !== 'agent' || actor.agent.projectPinned || !folder) return;
  const { name } = await projectOfFolder(view, folder);
  if (name === actor.agent.project) return;
  throw new BusError(
    'outside_project',
    `This folder is in project ${quote(name)}, and ${actor.alias} is in ${quote(actor.agent.project ?? '')}. Run it from there.`,
  );
}

export async function reserved(view: View, records: readonly ReservationRecord[], nextStep: string): Promise<BusError> {
  const conflicts = await toReservations(view, records.slice(0, LIMITS.conflictsListed));
  const named = conflicts
    .slice(0, MAX_NAMED)
    .map(
      ({ holder, pattern, reason, expires }) =>
        `${holder} holds ${quote(pattern)}${reason === null ? '' : ` for ${quote(reason)}`} until ${expires.slice(0, 19)}Z or later`,
    );
  const more = records.length > MAX_NAMED ? `; and ${records.length - MAX_NAMED} more` : '';
  return new BusError('reserved', `${named.join('; ')}${more}. ${nextStep}`, { conflicts });
}
