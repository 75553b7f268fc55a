import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { promisify } from 'node:util';
import { median, millisecondsOf } from '../statistics.ts';
import { BODY, CREWLINE, type Row, type Testbed } from '../testbed.ts';
import { writeRoot } from './import.ts';

const ROUNDS = 5;
const BETWEEN_SENDS_MS = 2;
/** For what the work leaves to be done, such as indexing and a checkpoint. */
const AFTERMATH_MS = 1500;

/** The slowest of another caller's sends while each heavy command runs. */
export async function measureStalls({ env, home, operator, clientAs }: Testbed): Promise<Row[]> {
  const bystander = await clientAs('bystander');
  await Promise.all(Array.from({ length: 1000 }, (_, n) => operator.join({ alias: `a${n}`, project: 'crowd' })));
  const large = path.join(home, 'large.md');
  fs.writeFileSync(large, `${BODY}\n`.repeat(51_900));
  const commands: Record<string, (round: number) => string[]> = {
    'a 10 MiB message': () => ['send', 'a0', '--file', large],
    'a broadcast to 1,000': () => ['send', 'crowd:@all', BODY],
    'an import of 2,000': (round) => [
      'amq',
      'import',
      writeRoot(path.join(home, `root-${round}`), 2000, round),
      ...['ada', 'bo'].flatMap((handle) => ['--map', `${handle}=${handle}${round}`]),
    ],
    'a backup': (round) => ['backup', path.join(home, `backup-${round}`)],
  };

  async function slowestDuring(args: string[]): Promise<number> {
    const state = { isOver: false };
    const work = promisify(execFile)(process.execPath, [CREWLINE, ...args], { env, cwd: home })
      .then(() => delay(AFTERMATH_MS))
      .finally(() => (state.isOver = true));
    work.catch(() => undefined);
    let slowest = 0;
    while (!state.isOver) {
      slowest = Math.max(slowest, await millisecondsOf(() => bystander.send({ to: ['user'], body: BODY })));
      await delay(BETWEEN_SENDS_MS);
    }
    await work;
    return slowest;
  }

  await slowestDuring(['--version']);
  const rows: Row[] = [];
  for (const [work, argsFor] of Object.entries(commands)) {
    const worst: number[] = [];
    for (let round = 0; round < ROUNDS; round++) worst.push(await slowestDuring(argsFor(round)));
    rows.push({
      work: `Longest stall from ${work}`,
      result: `${median(worst).toFixed(0)} ms  (at worst ${Math.max(...worst).toFixed(0)})`,
    });
  }
  return rows;
}
