import { residentMegabytes } from '../processes.ts';
import { millisecondsOf } from '../statistics.ts';
import type { Row, Testbed } from '../testbed.ts';
import { callsASecond, joinSenders, sendFrom } from './sends.ts';

const LOAD_MS = 60_000;

/** A search waits for the index, so right after the load it shows how far behind that has fallen. */
export async function measureLoad(testbed: Testbed): Promise<Row[]> {
  const { operator } = testbed;
  const senders = await joinSenders(testbed);
  const rate = await callsASecond(
    senders.map((sender, index) => () => sendFrom(sender, index)),
    LOAD_MS,
  );
  const memory = residentMegabytes((await operator.daemon.status()).pid ?? 0);
  await operator.send({ to: ['agent-0'], body: 'xylophone' });
  const lag = await millisecondsOf(async () => {
    if ((await operator.search({ query: 'xylophone' })).messages.length !== 1) throw new Error('The search missed it');
  });
  return [
    { work: 'A minute of full load', result: `${rate.toFixed(0)} sends a second, in ${memory} MB` },
    { work: 'Finding its last message at once', result: `${lag.toFixed(0)} ms` },
  ];
}
