import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { stallDuring } from '../stall.ts';
import { median } from '../statistics.ts';
import { BODY, CREWLINE, type Row, type Testbed } from '../testbed.ts';
import { writeRoot } from './import.ts';

const ROUNDS = 5;

/** The slowest of another caller's sends while each heavy command runs. */
export async function measureStalls(testbed: Testbed): Promise<Row[]> {
  const { env, home, operator } = testbed;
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

  const slowestDuring = (args: string[]): Promise<number> =>
    stallDuring(testbed, () => promisify(execFile)(process.execPath, [CREWLINE, ...args], { env, cwd: home }));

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
