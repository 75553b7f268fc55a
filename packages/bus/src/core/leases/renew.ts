import type { Store } from '@crewline/store';
import { putAgent } from '../agents/agent-record.ts';
import type { Runtime } from '../runtime.ts';

/** Calls closer together than this are one sign of life. */
const RESOLUTION_MS = 200;

const MAX_REMEMBERED = 10_000;

/** Any call of a holder that is away renews its leases, a read too. The caller does not wait for that. */
export function renewingLeases(runtime: () => Runtime): (alias: string) => void {
  // This only saves reads. What counts is `lastActiveAt` in the store.
  const lookedAt = new Map<string, number>();
  return (alias) => {
    const { clock, store, write, onError } = runtime();
    const now = clock.now();
    if (Math.abs(now - (lookedAt.get(alias) ?? 0)) < RESOLUTION_MS) return;
    if (lookedAt.size >= MAX_REMEMBERED) lookedAt.clear();
    lookedAt.set(alias, now);

    async function renew(): Promise<void> {
      if (!(await store.listHolders()).includes(alias) && !(await isAliasDue(store, alias, now))) return;
      await write(async (batch) => {
        const agent = await batch.agent(alias);
        return { changes: agent ? [putAgent({ ...agent, lastActiveAt: batch.now })] : [], result: undefined };
      });
    }
    renew().catch(onError);
  };
}

/** A conversation without hooks holds its alias by its calls. Recording one a minute is exact enough for that. */
async function isAliasDue(store: Store, alias: string, now: number): Promise<boolean> {
  const [agent] = await store.findAgents([alias]);
  return agent?.session?.isShell === true && now - (agent.lastActiveAt ?? 0) >= 60_000;
}
