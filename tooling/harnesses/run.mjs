// Installs the real coding agents, then runs the stories where they can reach nothing but loopback.
// Arguments go to vitest: `npm run test:harnesses -- exchange`.
import path from 'node:path';
import { installPrograms } from './programs/install.mjs';
import { Refusal } from './refusal.mjs';
import { requireIsolation, requireSandboxPrograms, runIsolated } from './rig/isolation.mjs';
import { requireTmux } from './rig/tmux.mjs';

const VITEST = path.resolve(import.meta.dirname, '../../node_modules/vitest/vitest.mjs');

try {
  requireIsolation();
  requireSandboxPrograms();
  requireTmux();
  installPrograms();
  process.exitCode = runIsolated([
    process.execPath,
    VITEST,
    'run',
    '--root',
    import.meta.dirname,
    ...process.argv.slice(2),
  ]);
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
