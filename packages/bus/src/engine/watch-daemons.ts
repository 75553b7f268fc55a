import { MAX_SLEEP_MS, runJob, sleep } from './background.ts';
import type { Engine } from './engine.ts';

const POLL_MS = 2000;

/** Where daemons share a store, each calls `recover` when another has gone. Runs until the bus stops. */
export async function watchDaemons(engine: Engine, recover: () => Promise<unknown>): Promise<void> {
  const { store, clock } = engine;
  if (!store.isShared) return;

  let known: string[] = await store.listDaemons().catch(() => []);
  let recoveredAt = clock.now();
  await runJob(engine, async () => {
    await sleep(engine, POLL_MS);
    const live = await store.listDaemons();
    // A daemon may also have come and gone between two polls.
    if (known.some((daemon) => !live.includes(daemon)) || clock.now() - recoveredAt >= MAX_SLEEP_MS) {
      await recover();
      recoveredAt = clock.now();
    }
    known = live;
    return 'again';
  });
}
