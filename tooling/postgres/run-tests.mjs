// Runs the tests that use a store on a scratch PostgreSQL. Arguments go to vitest, in place of the usual files.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startCluster } from './cluster.mjs';

const END_TO_END = 'amq-import amq-link attention backup conversations crews daemon http mail mcp postgres trace vault-commands work';
const USUAL = ['packages/store/', 'packages/bus/', ...END_TO_END.split(' ').map((name) => `apps/cli/test/${name}`)];

const given = process.argv.slice(2);
// The tests of durability start servers of their own.
const cluster = await startCluster(['fsync = off', 'full_page_writes = off', 'autovacuum = off', 'max_connections = 400']);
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
