// Most users get better-sqlite3, which Node 20 cannot load. There, this runs the tests that depend on the driver again
// on a newer Node.
import path from 'node:path';
import { ROOT } from '../lint/workspace.mjs';
import { findNode } from '../programs/find-node.mjs';
import { main, run } from '../release/command.mjs';

const SUITES = [
  ['packages/store', 'tooling/reports/database'],
  ['--root', 'tooling/faults', 'crash/kills', 'fsync', 'disk'],
];

await main(() => {
  if (!process.version.startsWith('v20.')) {
    console.error(`On Node ${process.versions.node}, the other suites have already tested the driver that it loads.`);
    return;
  }
  const node = findNode(24);
  if (!node) {
    console.error('better-sqlite3 was NOT tested. Use Node 24, or install micromamba, which can fetch it.');
    return;
  }
  const env = { ...process.env, PATH: [path.dirname(node), process.env.PATH].join(path.delimiter) };
  for (const suite of SUITES) run([node, 'node_modules/vitest/vitest.mjs', 'run', ...suite], { cwd: ROOT, env });
});
