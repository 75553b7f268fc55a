import { randomUUID } from 'node:crypto';
import type { Output, ParsedInput } from '@crewline/protocol';
import type { Change, CrewRecord, Store } from '@crewline/store';
import { userRecordOf } from '../../core/access/owners.ts';
import { planConnections } from '../../core/agents/presence.ts';
import { busNotice } from '../../core/mail/bus-notice.ts';
import type { Call, Runtime } from '../../core/runtime.ts';
import { later, retryUntilDone } from '../../engine/background.ts';
import type { Batch } from '../../engine/batch.ts';
import { findCrew, findOwnCrew, putCrew, toCrew } from './crew-record.ts';
import { endCrew } from './end-crew.ts';

/** How long a live supervisor has to take hold of its crew, or to take hold again. */
const GRACE_MS = 30_000;
const LOOK_AGAIN_MS = 500;

export async function* superviseCrew(
  runtime: Runtime,
  { id }: ParsedInput<'superviseCrew'>,
  { caller, signal }: Call,
): AsyncIterable<Output<'superviseCrew'>> {
  const { view, journal, daemon } = runtime;
  const hold = { id: randomUUID(), daemon };
  await runtime.write(async (batch) => {
    const crew = await findOwnCrew(batch, caller, id, 'supervise a crew');
    return { changes: crew.status === 'stopped' ? [] : await planHold(batch, crew, hold), result: undefined };
  });

  let status: CrewRecord['status'] | undefined;
  async function hasChanged(): Promise<boolean> {
    const before = status;
    status = (await findCrew(view, id)).status;
    return status !== before;
  }
  try {
    while (status !== 'stopped' && (await journal.until(`crew ${id}`, hasChanged, { signal })))
      if (status) yield { status };
  } finally {
    if (!journal.closed && status !== 'stopped') {
      await retryUntilDone(runtime, async () => {
        await runtime.write(async (batch) => {
          const crew = await findCrew(batch, id);
          return { changes: crew.hold?.id === hold.id ? await planHold(batch, crew, null) : [], result: undefined };
        });
        endIfUnsupervised(runtime, id);
      });
    }
  }
}

/** The members that run are online for as long as their crew is held. */
async function planHold(batch: Batch, crew: CrewRecord, hold: CrewRecord['hold']): Promise<Change[]> {
  const holder = `crew ${crew.id}`;
  const changes = [putCrew({ ...crew, hold })];
  for (const { alias } of crew.members.filter(({ state }) => state === 'running')) {
    const connection = { id: randomUUID(), alias, kind: 'server', hearsMail: false, holder, pid: crew.pid } as const;
    const add = hold ? { ...connection, daemon: hold.daemon } : undefined;
    changes.push(...(await planConnections(batch, alias, { add, remove: (other) => other.holder === holder })));
  }
  return changes;
}

/** Members end with their supervisor, so a crew without one is over. */
export function endIfUnsupervised(runtime: Runtime, id: string, graceMs = GRACE_MS): void {
  later(runtime, LOOK_AGAIN_MS, () =>
    runtime.writeSteps(async (batch) => {
      const crew = await findCrew(batch, id);
      const nothing = { changes: [], result: undefined };
      if (crew.status === 'stopped' || (await isHeld(runtime, batch, crew))) return nothing;
      if (graceMs > 0 && (crew.isRemote === true || runtime.isProcessAlive(crew.pid))) {
        endIfUnsupervised(runtime, id, graceMs - LOOK_AGAIN_MS);
        return nothing;
      }
      await endCrew(batch, crew, 'its supervisor was lost');
      const body = `The supervisor of the crew ${id} is gone, and its members with it. Their tasks have failed, and their worktrees are kept: see \`crewline crew status ${id}\`.\n`;
      const subject = `The crew ${id} has ended without being stopped`;
      return { changes: busNotice(batch, await userRecordOf(batch, crew), { subject, body }), result: undefined };
    }),
  );
}

async function isHeld({ daemon }: Runtime, source: Pick<Store, 'listDaemons'>, { hold }: CrewRecord): Promise<boolean> {
  return hold !== null && [daemon, ...(await source.listDaemons())].includes(hold.daemon);
}

export async function recoverCrews(runtime: Runtime): Promise<void> {
  for (const crew of await runtime.store.listCrews(0))
    if (!(await isHeld(runtime, runtime.store, crew))) endIfUnsupervised(runtime, crew.id);
}

export function reportCrew(
  runtime: Runtime,
  { id, status, ending = 'its crew was stopped', worktrees }: ParsedInput<'reportCrew'>,
  { caller }: Call,
): Promise<Output<'reportCrew'>> {
  return runtime.writeSteps(async (batch) => {
    const before = await findOwnCrew(batch, caller, id, 'report on a crew');
    const members = before.members.map((member) => ({
      ...member,
      worktree: worktrees.find(({ member: name }) => name === member.name)?.path ?? null,
    }));
    if (status === 'stopped' && before.status !== 'stopped')
      return { changes: [], result: { crew: toCrew(await endCrew(batch, { ...before, members }, ending)) } };

    const isUp = before.status === 'starting';
    const crew = { ...before, members, status: isUp ? status : before.status };
    return { changes: [putCrew(crew, isUp ? { type: 'crew.running' } : undefined)], result: { crew: toCrew(crew) } };
  });
}

export function stopCrew(
  runtime: Runtime,
  { id }: ParsedInput<'stopCrew'>,
  { caller }: Call,
): Promise<Output<'stopCrew'>> {
  return runtime.write(async (batch) => {
    const before = await findOwnCrew(batch, caller, id, 'stop a crew');
    const isUp = before.status === 'starting' || before.status === 'running';
    const crew = isUp ? ({ ...before, status: 'stopping' } as const) : before;
    return { changes: isUp ? [putCrew(crew, { type: 'crew.stopping' })] : [], result: { crew: toCrew(crew) } };
  });
}
