import { median, millisecondsOf, percentile } from '../statistics.ts';
import { BODY, type Row, type Testbed } from '../testbed.ts';

const WARM_UP = 200;
const SAMPLES = 1000;

/** From the start of a send until a reader that was already waiting holds the message, beside a send with no waiter. */
export async function measureWake(near: Testbed, far = near): Promise<Row[]> {
  const [sender, reader] = await Promise.all([
    near.clientAs('sender'),
    far.clientAs('reader'),
    near.clientAs('absent'),
  ]);
  const wakes: number[] = [];
  const sends: number[] = [];

  for (let sample = 0; sample < WARM_UP + SAMPLES; sample++) {
    const waiting = reader.inbox({ wait: 30 });
    // An agent is online from the moment that its wait has begun.
    while ((await reader.whoami({})).agent.presence !== 'online');

    const start = performance.now();
    const sending = sender.send({ to: ['reader'], body: BODY });
    const { messages } = await waiting;
    wakes.push(performance.now() - start);
    await sending;

    await reader.markRead({ ids: messages.map(({ id }) => id) });
    sends.push(await millisecondsOf(() => sender.send({ to: ['absent'], body: BODY })));
  }

  const [wake, send] = [wakes.slice(WARM_UP), sends.slice(WARM_UP)];
  const work = far === near ? 'From a send to a waiting reader' : 'From a send to a reader on another daemon';
  return [
    {
      work: `${work}, p50`,
      result: `${median(wake).toFixed(2)} ms  (${(median(wake) / median(send)).toFixed(2)} × one send)`,
    },
    { work: `${work}, p99`, result: `${percentile(wake, 99).toFixed(2)} ms` },
  ];
}
