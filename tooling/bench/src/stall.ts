import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Testbed } from './testbed.ts';

/** For what the work leaves to be done, such as indexing and a checkpoint. */
export const AFTERMATH_MS = 1500;

/** The slowest of another caller's sends while the work goes on, and for a moment after. */
export async function stallDuring({ env, operator }: Testbed, work: () => Promise<unknown>): Promise<number> {
  await operator.join({ alias: 'bystander', project: 'elsewhere' });
  const bystander = new Worker(new URL('bystander.mjs', import.meta.url), { workerData: env });
  try {
    await once(bystander, 'message');
    await Promise.race([work().then(() => delay(AFTERMATH_MS)), once(bystander, 'exit')]);
    bystander.postMessage('stop');
    return ((await once(bystander, 'message')) as [number])[0];
  } finally {
    await bystander.terminate();
  }
}
