import { setMaxListeners } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { cpuMilliseconds, residentMegabytes } from '../processes.ts';
import { BODY, type Row, type Testbed } from '../testbed.ts';

const IDLE_MS = 60_000;
const SMALL_CREW = 8;

/** A daemon as it spends most of its life: a few agents wait for mail, and none comes. */
export async function measureIdle(testbed: Testbed): Promise<Row[]> {
  await testbed.operator.send({ to: ['user'], body: BODY });
  return costOfWaiters(testbed, SMALL_CREW);
}

export async function costOfWaiters({ operator, clientAs }: Testbed, count: number): Promise<Row[]> {
  const pid = (await operator.daemon.status()).pid ?? 0;
  const stopper = new AbortController();
  setMaxListeners(count, stopper.signal);
  const waiters = await Promise.all(Array.from({ length: count }, (_, index) => clientAs(`waiter-${index}`)));
  const waits = waiters.map((waiter) => waiter.inbox({ wait: 600 }, { signal: stopper.signal }).catch(() => undefined));
  while ((await operator.overview({})).online < count) await delay(100);
  const busy = residentMegabytes(pid);

  await delay(IDLE_MS);
  const before = cpuMilliseconds(pid);
  await delay(IDLE_MS);
  const rows = [
    {
      work: `The daemon's memory with ${count.toLocaleString('en')} waiters`,
      result: `${busy} MB  (${residentMegabytes(pid)} MB two minutes later)`,
    },
    { work: 'Its CPU in an idle minute', result: `${cpuMilliseconds(pid) - before} ms` },
  ];
  stopper.abort();
  await Promise.all(waits);
  return rows;
}
