import { execFileSync } from 'node:child_process';
import { amqSender } from '../peers/amq.ts';
import { median, takingTurns } from '../statistics.ts';
import { BODY, CREWLINE, type Row, type Testbed } from '../testbed.ts';

const RUNS = 60;

/** Whole processes, taking turns with a Node that does nothing. */
export async function measureStartUp({ env, home, clientAs }: Testbed): Promise<Row[]> {
  await clientAs('reader');
  const node = (args: string[]): string => execFileSync(process.execPath, args, { env, cwd: home, encoding: 'utf8' });

  const amq = amqSender(home);
  const times = await takingTurns(RUNS, {
    'node -e 0': () => node(['-e', '0']),
    'crewline send, as a whole process': () => node([CREWLINE, 'send', 'reader', BODY]),
    ...(amq && { 'amq send, as a whole process': amq }),
  });
  const floor = median(times['node -e 0']);
  return Object.entries(times).map(([work, samples]) => ({
    work,
    result: `${median(samples).toFixed(0)} ms  (${(median(samples) / floor).toFixed(2)} × node -e 0)`,
  }));
}
