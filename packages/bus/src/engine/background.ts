import type { Runtime } from './runtime.ts';

const RETRY_MS = 1000;

/** Waits out a time, unless the bus stops first. */
export async function pause({ journal }: Runtime, ms: number): Promise<void> {
  await journal.until('expiry', async () => false, { timeoutMs: ms });
}

/** Repeats a round of work until it says that it is finished or the bus stops. A failure is reported and retried. */
export async function keepWorking(runtime: Runtime, round: () => Promise<'again' | 'finished'>): Promise<void> {
  let failed = false;
  for (;;) {
    try {
      if (failed) await pause(runtime, RETRY_MS);
      failed = false;
      if ((await round()) === 'finished') return;
    } catch (error) {
      if (runtime.journal.closed) return;
      runtime.onError(error);
      failed = true;
    }
  }
}
