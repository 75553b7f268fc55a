import { LIMITS, type Output, type ParsedInput } from '@crewline/protocol';
import { membershipOf } from '../../core/access/edges.ts';
import { identify } from '../../core/agents/actor.ts';
import type { Call, Runtime } from '../../core/runtime.ts';
import { findCrew, knowsCrew, toCrew } from './crew-record.ts';

export async function crew(
  { view, journal }: Runtime,
  { id, wait }: ParsedInput<'crew'>,
  { caller, signal }: Call,
): Promise<Output<'crew'>> {
  await findCrew(view, id, await identify(view, caller));
  const hasStopped = async (): Promise<boolean> => (await findCrew(view, id)).status === 'stopped';
  await journal.until(`crew ${id}`, hasStopped, { timeoutMs: wait * 1000, signal });
  return { crew: toCrew(await findCrew(view, id)) };
}

export async function crews({ view, store }: Runtime, _input: unknown, { caller }: Call): Promise<Output<'crews'>> {
  const actor = await identify(view, caller);
  const own = membershipOf(actor);
  const listed = own ? [await findCrew(view, own.id)] : await store.listCrews(LIMITS.pageSize);
  return { crews: listed.filter((record) => knowsCrew(actor, record)).map(toCrew) };
}
