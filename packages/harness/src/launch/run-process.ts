import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { endTree, exitedWith, GRACE_SECONDS, signal, type Ending, type Invocation, type Run } from './run.ts';

/**
 * Becomes the command, whose words stay arguments. It leaves a watchdog in the process group, which ends the group once
 * descriptor 3 closes: that is when the supervisor has gone, even by SIGKILL.
 */
const WITH_WATCHDOG = `
( (trap '' TERM; read -r _ <&3; kill -TERM 0; sleep ${GRACE_SECONDS}; kill -KILL 0) >/dev/null 2>&1 & )
exec "$@" 3<&-`;

/** Runs a command in a process group of its own, with its output in the log. */
export function runProcess({ command, env, cwd, log }: Invocation, input?: string): Run & { pid: number | undefined } {
  const output = fs.openSync(log, 'a', 0o600);
  const child = spawn('/bin/sh', ['-c', WITH_WATCHDOG, 'crewline', ...command], {
    env,
    cwd,
    detached: true,
    stdio: [input === undefined ? 'ignore' : 'pipe', output, output, 'pipe'],
  });
  fs.closeSync(output);
  child.stdin?.on('error', () => undefined).end(input);

  const { pid } = child;
  let isRunning = true;
  function endGroup(): void {
    if (pid !== undefined) signal(-pid, 'SIGKILL');
    child.stdio[3]?.destroy();
  }
  const ended = new Promise<Ending>((resolve) => {
    child.once('error', ({ message }) => resolve({ text: `it could not be run (${message})`, isFault: true }));
    child.once('exit', (code, name) =>
      resolve(code === null ? { text: `it was ended by ${String(name)}`, isFault: true } : exitedWith(code)),
    );
  }).finally(() => {
    if (isRunning) endGroup();
    isRunning = false;
  });

  async function stop(): Promise<void> {
    if (!isRunning || pid === undefined) return;
    isRunning = false;
    await endTree(pid, ended);
    endGroup();
  }
  return { ended, stop, pid };
}
