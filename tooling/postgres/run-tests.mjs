// Runs the tests that use a store on a scratch PostgreSQL. Arguments go to vitest, in place of the usual files.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startCluster } from './cluster.mjs';

/** These are about files, hooks and processes. What they ask of the store, the bus's own tests ask too. */
const LEFT_OUT =
  'attention,bad-input,conversations,crews,doctor,getting-started,guard,participation,roster,service,setup,sources,station,terminal';
const USUAL = [
  'packages/store/',
  'packages/bus/',
  'apps/cli/test/',
  '--exclude=packages/store/test/sqlite.test.ts',
  `--exclude=apps/cli/test/{${LEFT_OUT}}.test.ts`,
];

const given = process.argv.slice(2);
// The tests of durability start servers of their own.
const cluster = await startCluster([
  'fsync = off',
  'full_page_writes = off',
  'autovacuum = off',
  'max_connections = 400',
]);
try {
  const vitest = spawn('vitest', ['run', ...(given.length > 0 ? given : USUAL)], {
    stdio: 'inherit',
    env: { ...process.env, CREWLINE_TEST_POSTGRES: cluster.url },
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => vitest.kill());
  const [code] = await once(vitest, 'exit');
  process.exitCode = code === 0 ? 0 : 1;
} finally {
  await cluster.remove();
}
