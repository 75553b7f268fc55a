import { execFileSync } from 'node:child_process';
import { median, millisecondsOf } from '../statistics.ts';
import { BODY, CREWLINE, type Row, type Testbed } from '../testbed.ts';

const RUNS = 60;

/** Whole processes, taking turns with a Node that does nothing. */
export async function measureStartUp({ env, clientAs }: Testbed): Promise<Row[]> {
  await clientAs('reader');
  const run = (...args: string[]): Promise<number> =>
    millisecondsOf(() => execFileSync(process.execPath, args, { env }));
  const bare: number[] = [];
  const send: number[] = [];
  for (let turn = 0; turn < RUNS; turn++) {
    bare.push(await run('-e', '0'));
    send.push(await run(CREWLINE, 'send', 'reader', BODY));
  }
  const result = `${median(send).toFixed(0)} ms  (${(median(send) / median(bare)).toFixed(2)} × node -e 0, ${median(bare).toFixed(0)} ms)`;
  return [{ work: 'crewline send, as a whole process', result }];
}
