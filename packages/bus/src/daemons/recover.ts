import { recoverConnections } from '../agents/recover-connections.ts';
import { recoverCrews } from '../crews/supervise.ts';
import { keepWorking, LONGEST_SLEEP_MS, sleep } from '../engine/background.ts';
import type { Runtime } from '../engine/runtime.ts';
import { recoverVaults } from '../vaults/serve-vault.ts';

const LOOK_MS = 2000;

/** Frees whatever was held through a daemon that is gone. */
export async function recover(runtime: Runtime): Promise<void> {
  await Promise.all([recoverConnections(runtime), recoverVaults(runtime), recoverCrews(runtime)]);
}

/** Where daemons share a store, each clears up after any other. Runs until the bus stops. */
export async function watchDaemons(runtime: Runtime): Promise<void> {
  const { store, clock } = runtime;
  if (!store.isShared) return;
  let [known, recoveredAt] = [await store.listDaemons().catch(() => []), clock.now()];
  await keepWorking(runtime, async () => {
    await sleep(runtime, LOOK_MS);
    const live = await store.listDaemons();
    // One may also have come and gone between two looks.
    if (known.some((daemon) => !live.includes(daemon)) || clock.now() - recoveredAt >= LONGEST_SLEEP_MS) {
      await recover(runtime);
      recoveredAt = clock.now();
    }
    known = live;
    return 'again';
  });
}
