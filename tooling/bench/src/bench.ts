// Measures the built product in a throw-away home. The method and today's figures are in docs/performance.md.
import os from 'node:os';
import { measureConversation } from './rows/conversation.ts';
import { measureCosts } from './rows/costs.ts';
import { measureGitGuard } from './rows/git-guard.ts';
import { measureIdle } from './rows/idle.ts';
import { measureImport } from './rows/import.ts';
import { measureLoad } from './rows/load.ts';
import { measurePostgres } from './rows/postgres.ts';
import { measureRetention } from './rows/retention.ts';
import { measureRoster } from './rows/roster.ts';
import { measureRun } from './rows/run.ts';
import { measureScale } from './rows/scale.ts';
import { measureSends } from './rows/sends.ts';
import { measureStalls } from './rows/stalls.ts';
import { measureStartUp } from './rows/start-up.ts';
import { measureStation } from './rows/station.ts';
import { measureVault } from './rows/vault.ts';
import { measureWake } from './rows/wake.ts';
import { measureWeb } from './rows/web.ts';
import { withTestbed, type Row } from './testbed.ts';

function print({ work, result }: Row): void {
  console.log(`${work.padEnd(48)}${result}`);
}

const cpus = os.cpus();
console.log(`Node ${process.version}, ${cpus.length} × ${cpus[0]?.model ?? os.arch()}, homes in ${os.tmpdir()}\n`);

const GROUPS = {
  sends: measureSends,
  wake: measureWake,
  'start-up': measureStartUp,
  'git-guard': measureGitGuard,
  conversation: measureConversation,
  stalls: measureStalls,
  costs: measureCosts,
  retention: measureRetention,
  load: measureLoad,
  idle: measureIdle,
  scale: measureScale,
  vault: measureVault,
  import: measureImport,
  roster: measureRoster,
  run: measureRun,
  station: measureStation,
  web: measureWeb,
  postgres: measurePostgres,
};
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !Object.hasOwn(GROUPS, name));
if (unknown !== undefined) throw new Error(`No group is called ${unknown}. Use ${Object.keys(GROUPS).join(', ')}.`);

for (const [name, measure] of Object.entries(GROUPS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  await withTestbed(async (testbed) => {
    for await (const row of await measure(testbed)) print(row);
  });
}
