import { putAgent } from '../agents/agent-record.ts';
import type { Runtime } from '../engine/runtime.ts';

/** Calls closer together than this are one sign of life. */
const RESOLUTION_MS = 200;

const MOST_REMEMBERED = 10_000;

/** Any call of a holder that is away renews its leases, a read too. The caller does not wait for that. */
export function renewingLeases(runtime: () => Runtime): (alias: string) => void {
  // Only a saving: what counts is `lastActiveAt` in the store.
  const lookedAt = new Map<string, number>();
  return (alias) => {
    const { clock, store, write, onError } = runtime();
    const now = clock.now();
    if (Math.abs(now - (lookedAt.get(alias) ?? 0)) < RESOLUTION_MS) return;
    if (lookedAt.size >= MOST_REMEMBERED) lookedAt.clear();
    lookedAt.set(alias, now);

    async function renew(): Promise<void> {
      if (!(await store.listHolders()).includes(alias)) return;
      await write(async (batch) => {
        const agent = await batch.agent(alias);
        return { changes: agent ? [putAgent({ ...agent, lastActiveAt: batch.now })] : [], result: undefined };
      });
    }
    renew().catch(onError);
  };
}
