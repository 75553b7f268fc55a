import type { Client } from '@crewline/client';
import { median, millisecondsOf } from '../statistics.ts';
import { BODY, type Row, type Testbed } from '../testbed.ts';

export const ROUNDS = 5;
const ROUND_MS = 1500;

/** Each client has its own connection and recipient, and sends again as soon as its last send is acknowledged. */
export async function measureSends(testbed: Testbed): Promise<Row[]> {
  const senders = await joinSenders(testbed);
  await sendsASecond(senders);

  const rates = { one: [] as number[], all: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    rates.one.push(await sendsASecond(senders.slice(0, 1)));
    rates.all.push(await sendsASecond(senders));
  }
  return [
    { work: 'Durable sends a second, 1 client', result: describeRates(rates.one) },
    { work: 'Durable sends a second, 64 clients', result: describeRates(rates.all) },
  ];
}

export function joinSenders({ clientAs }: Testbed): Promise<Client[]> {
  return Promise.all(Array.from({ length: 64 }, (_, index) => clientAs(`agent-${index}`)));
}

export function describeRates(samples: number[]): string {
  return `${median(samples).toFixed(0)}  (${Math.min(...samples).toFixed(0)} to ${Math.max(...samples).toFixed(0)})`;
}

export async function sendsASecond(senders: Client[]): Promise<number> {
  const rate = await callsASecond(
    senders.map((sender, index) => () => sender.send({ to: [`agent-${(index + 1) % 64}`], body: BODY })),
  );
  // The index catches up outside the next round, which would otherwise pay for this one.
  await senders[0]?.search({ query: 'absent' });
  return rate;
}

/** One round, in which each caller goes again as soon as it is answered. */
export async function callsASecond(callers: (() => Promise<unknown>)[]): Promise<number> {
  const end = performance.now() + ROUND_MS;
  let calls = 0;
  const keepCalling = async (call: () => Promise<unknown>): Promise<void> => {
    for (; performance.now() < end; calls++) await call();
  };
  const elapsed = await millisecondsOf(() => Promise.all(callers.map(keepCalling)));
  return (calls / elapsed) * 1000;
}
