import type { ConnectionRecord } from '@crewline/store';
import { later } from '../../engine/background.ts';
import type { Runtime } from '../runtime.ts';
import { disconnect } from './presence.ts';

/** How long a live process has to reconnect before it loses its alias. A reused pid misleads for no longer. */
const GRACE_MS = 10_000;

/** Clears the connections of daemons that are gone: at once, or after a grace for a hold whose process still lives. */
export async function recoverConnections(runtime: Runtime): Promise<void> {
  async function clearUnless(isSpared: (connection: ConnectionRecord) => boolean): Promise<{ spared: number }> {
    // In this order, since a daemon enrols before it makes any.
    const [connections, live] = [await runtime.store.listConnections(), await runtime.store.listDaemons()];
    const orphans = connections.filter(({ daemon }) => daemon !== runtime.daemon && !live.includes(daemon));
    const gone = orphans.filter((connection) => !isSpared(connection));
    await Promise.all(gone.map((connection) => disconnect(runtime, connection)));
    return { spared: orphans.length - gone.length };
  }

  const { spared } = await clearUnless(({ pid }) => pid !== null && runtime.isProcessAlive(pid));
  if (spared > 0) later(runtime, GRACE_MS, () => clearUnless(() => false));
}
