import type { Client } from '@crewline/client';
import { median, millisecondsOf } from '../statistics.ts';
import { BODY, type Row, type Testbed } from '../testbed.ts';

const ROUNDS = 5;
const ROUND_MS = 1500;

/** Each client has its own connection and recipient, and sends again as soon as its last send is acknowledged. */
export async function measureSends({ clientAs }: Testbed): Promise<Row[]> {
  const senders = await Promise.all(Array.from({ length: 64 }, (_, index) => clientAs(`agent-${index}`)));
  await sendsASecond(senders);

  const rates = { one: [] as number[], all: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    rates.one.push(await sendsASecond(senders.slice(0, 1)));
    rates.all.push(await sendsASecond(senders));
  }
  const describe = (samples: number[]): string =>
    `${median(samples).toFixed(0)}  (${Math.min(...samples).toFixed(0)} to ${Math.max(...samples).toFixed(0)})`;
  return [
    { work: 'Durable sends a second, 1 client', result: describe(rates.one) },
    { work: 'Durable sends a second, 64 clients', result: describe(rates.all) },
  ];
}

async function sendsASecond(senders: Client[]): Promise<number> {
  const end = performance.now() + ROUND_MS;
  let sent = 0;
  const keepSending = async (sender: Client, index: number): Promise<void> => {
    for (; performance.now() < end; sent++) await sender.send({ to: [`agent-${(index + 1) % 64}`], body: BODY });
  };
  const elapsed = await millisecondsOf(() => Promise.all(senders.map(keepSending)));
  // The index catches up outside the next round, which would otherwise pay for this one.
  await senders[0]?.search({ query: 'absent' });
  return (sent / elapsed) * 1000;
}
