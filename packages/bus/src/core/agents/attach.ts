import { randomUUID } from 'node:crypto';
import type { Output, ParsedInput } from '@crewline/protocol';
import type { Call, Runtime } from '../runtime.ts';
import { planJoin } from './join.ts';
import { checkRetired, disconnect } from './presence.ts';

/** Yields the agent once, and ends when the caller goes away or the agent leaves. */
export async function* attach(
  runtime: Runtime,
  { alias: wanted, place, holder, pid }: ParsedInput<'attach'>,
  { caller, signal }: Call,
): AsyncIterable<Output<'attach'>> {
  const hold = {
    id: randomUUID(),
    daemon: runtime.daemon,
    kind: 'server',
    hearsMail: false,
    holder,
    pid: pid ?? null,
  } as const;
  const joined = await runtime.write((batch) => planJoin(runtime, batch, { alias: wanted, place }, caller, hold));
  const { alias } = joined.agent;
  const isReleased = async (): Promise<boolean> =>
    !(await runtime.store.listConnections(alias)).some(({ id }) => id === hold.id);

  try {
    yield joined;
    await runtime.journal.until(`agent ${alias}`, isReleased, { signal });
    await checkRetired(runtime, alias, (other) => other.holder === holder, signal);
  } finally {
    // A stopping daemon leaves the hold in place, for its holder to take up with the next one.
    if (!runtime.journal.closed) await disconnect(runtime, { id: hold.id, alias });
  }
}
