import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import { Refusal } from '../refusal.mjs';

// The network namespace keeps the coding agents from their vendors. The PID namespace hides any coding agent that this
// run was itself started from, and the kernel ends everything in it when the run ends, however it ends.
const NAMESPACES = ['--user', '--map-root-user', '--net', '--pid', '--mount-proc', '--kill-child'];
const INIT_NAME = 'crewline-harnesses-init';
// The shell stays as process 1 to reap orphans: a killed harness that lingered as a zombie would look alive.
const INIT = ['sh', '-c', 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && "$@"; exit $?', INIT_NAME];

export function requireIsolation() {
  const { status, error, stderr } = spawnSync('unshare', [...NAMESPACES, ...INIT, 'true'], { encoding: 'utf8' });
  if (status === 0) return;
  throw new Refusal(
    `The coding agents run only in namespaces of their own, which could not be made: ${error?.message ?? stderr.trim()}\n` +
      'This needs Linux with user namespaces allowed, `unshare` (util-linux) and `ip` (iproute2).',
  );
}

export function requireSandboxPrograms() {
  if (['bwrap', 'socat'].every((program) => !spawnSync(program, ['-V']).error)) return;
  throw new Refusal("The coding agents' own sandboxes need bubblewrap and socat. Install both, and try again.");
}

/** Gives the command's exit code. */
export function runIsolated(command) {
  return spawnSync('unshare', [...NAMESPACES, ...INIT, ...command], { stdio: 'inherit' }).status ?? 1;
}

export function assertIsolated() {
  const hasOnlyLoopback = Object.keys(os.networkInterfaces()).join() === 'lo';
  if (hasOnlyLoopback && fs.readFileSync('/proc/1/cmdline', 'utf8').includes(INIT_NAME)) return;
  throw new Refusal('These stories start real coding agents. Run them with `npm run test:harnesses`.');
}
