import type { Engine } from './engine.ts';

const RETRY_MS = 1000;

/** A timer does not count the time that the machine sleeps, so a longer one could fire late. */
export const MAX_SLEEP_MS = 30_000;

/** Waits out a time, unless the bus stops first. */
export async function sleep({ journal }: Engine, ms: number): Promise<void> {
  await journal.until('nothing', async () => false, { timeoutMs: ms });
}

/** Does a piece of work after a delay, unless the bus stops first. */
export function later(engine: Engine, ms: number, work: () => Promise<unknown>): void {
  void runJob(engine, async () => {
    await sleep(engine, ms);
    await work();
    return 'finished';
  });
}

/** For letting go of something, which must happen even if the store is away or full just now. */
export async function retryUntilDone(engine: Engine, work: () => Promise<unknown>): Promise<void> {
  await work().catch((error: unknown) => {
    engine.onError(error);
    later(engine, RETRY_MS, work);
  });
}

/** Repeats a round of work until it says that it is finished or the bus stops. A failure is reported and retried. */
export async function runJob(engine: Engine, round: () => Promise<'again' | 'finished'>): Promise<void> {
  let failed = false;
  for (;;) {
    try {
      if (failed) await sleep(engine, RETRY_MS);
      failed = false;
      if ((await round()) === 'finished') return;
    } catch (error) {
      if (engine.journal.closed) return;
      engine.onError(error);
      failed = true;
    }
  }
}
