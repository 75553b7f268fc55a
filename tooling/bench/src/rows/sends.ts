import type { Client } from '@crewline/client';
import { startRedis } from '../peers/redis.ts';
import { median, millisecondsOf } from '../statistics.ts';
import { BODY, type Row, type Testbed } from '../testbed.ts';

const CLIENTS = 64;
const ROUNDS = 5;
const ROUND_MS = 1500;

type Call = () => Promise<unknown>;

/** Each client has its own connection and recipient, and sends again as soon as its last send is acknowledged. */
export async function measureSends(testbed: Testbed): Promise<Row[]> {
  const senders = await joinSenders(testbed);
  await sendsASecond(senders);
  const redis = await startRedis(testbed.home, CLIENTS);
  try {
    return await compareRates('Durable sends a second', senders, 'Redis Streams', redis.appenders);
  } finally {
    await redis.stop();
  }
}

/** The two take turns, so that the machine's mood falls on both. */
export async function compareRates(work: string, senders: Client[], peer: string, peerCalls: Call[]): Promise<Row[]> {
  await Promise.all([callsASecond(peerCalls), sendsASecond(senders)]);
  const rows: Row[] = [];
  for (const count of [1, CLIENTS]) {
    const [ours, theirs] = [[] as number[], [] as number[]];
    for (let round = 0; round < ROUNDS; round++) {
      ours.push(await sendsASecond(senders.slice(0, count)));
      theirs.push(await callsASecond(peerCalls.slice(0, count)));
    }
    const share = (median(ours) / median(theirs)).toFixed(2);
    rows.push({
      work: `${work}, ${count === 1 ? '1 client' : `${count} clients`}`,
      result: `${describeRates(ours)}, ${share} × ${peer} at ${describeRates(theirs)}`,
    });
  }
  return rows;
}

export function joinSenders({ clientAs }: Testbed): Promise<Client[]> {
  return Promise.all(Array.from({ length: CLIENTS }, (_, index) => clientAs(`agent-${index}`)));
}

export function sendFrom(sender: Client, index: number): Promise<unknown> {
  return sender.send({ to: [`agent-${(index + 1) % CLIENTS}`], body: BODY });
}

function describeRates(samples: number[]): string {
  return `${median(samples).toFixed(0)} (${Math.min(...samples).toFixed(0)} to ${Math.max(...samples).toFixed(0)})`;
}

export async function sendsASecond(senders: Client[]): Promise<number> {
  const rate = await callsASecond(senders.map((sender, index) => () => sendFrom(sender, index)));
  // The index catches up outside the next round, which would otherwise pay for this one.
  await senders[0]?.search({ query: 'absent' });
  return rate;
}

/** One round, in which each caller goes again as soon as it is answered. */
export async function callsASecond(callers: Call[], ms = ROUND_MS): Promise<number> {
  const end = performance.now() + ms;
  let calls = 0;
  const keepCalling = async (call: Call): Promise<void> => {
    for (; performance.now() < end; calls++) await call();
  };
  const elapsed = await millisecondsOf(() => Promise.all(callers.map(keepCalling)));
  return (calls / elapsed) * 1000;
}
