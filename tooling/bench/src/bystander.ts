// Another caller, which sends without pause until it is asked for its slowest send. It has a thread of its own, so that
// the benchmark's own work is never taken for a stall.
import { setTimeout as delay } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { createClient } from '@crewline/client';
import { millisecondsOf } from './statistics.ts';

const BETWEEN_SENDS_MS = 2;
const WARM_UP = 20;

const client = createClient({ env: workerData as Record<string, string>, caller: { agent: 'bystander' } });
const send = (): Promise<number> => millisecondsOf(() => client.send({ to: ['user'], body: 'x'.repeat(200) }));

for (let count = 0; count < WARM_UP; count++) await send();
const state = { isOver: false };
parentPort?.once('message', () => (state.isOver = true));
parentPort?.postMessage('ready');

let slowest = 0;
while (!state.isOver) {
  slowest = Math.max(slowest, await send());
  await delay(BETWEEN_SENDS_MS);
}
parentPort?.postMessage(slowest);
