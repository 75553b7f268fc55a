// Measures the built product in a throw-away home. The method and today's figures are in docs/performance.md.
import os from 'node:os';
import { measureSends } from './rows/sends.ts';
import { measureStartUp } from './rows/start-up.ts';
import { measureWake } from './rows/wake.ts';
import { withTestbed, type Row } from './testbed.ts';

function print({ work, result }: Row): void {
  console.log(`${work.padEnd(46)}${result}`);
}

const cpus = os.cpus();
console.log(`Node ${process.version}, ${cpus.length} × ${cpus[0]?.model ?? os.arch()}, homes in ${os.tmpdir()}\n`);

for (const measure of [measureSends, measureWake, measureStartUp]) {
  for (const row of await withTestbed(measure)) print(row);
}
