import { spawn } from 'node:child_process';
import { onExit } from 'signal-exit';
import type { Environment } from '../ladder-context.ts';
import { findProgram } from './find-program.ts';

/** For both streams together. */
const MAX_OUTPUT_BYTES = 4 * 1024 * 1024;

export type ProgramOutcome =
  | { kind: 'exited'; code: number; stdout: string; stderr: string }
  | { kind: 'not_installed' }
  /** `reason` completes "The program …". */
  | { kind: 'failed'; reason: string };

export async function runProgram(
  [name, ...args]: readonly [string, ...string[]],
  { cwd, env, timeoutMs }: { cwd: string; env: Environment; timeoutMs: number },
): Promise<ProgramOutcome> {
  const program = findProgram(name, env);
  if (program === undefined) return { kind: 'not_installed' };

  // In a group of its own, so that whatever it has started ends with it.
  const child = spawn(program, args, { cwd, env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  function end(): void {
    try {
      if (child.pid !== undefined) process.kill(-child.pid, 'SIGKILL');
    } catch {
      // It has ended already.
    }
    child.stdout.destroy();
    child.stderr.destroy();
  }
  const stopWatchingExit = onExit(end);
  let timer: NodeJS.Timeout | undefined;

  return new Promise<ProgramOutcome>((resolve) => {
    function fail(reason: string): void {
      resolve({ kind: 'failed', reason });
      end();
    }
    let size = 0;
    const output = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream].on('data', (chunk: Buffer) => {
        output[stream].push(chunk);
        if ((size += chunk.length) > MAX_OUTPUT_BYTES) fail(`printed over ${MAX_OUTPUT_BYTES} bytes`);
      });
    }
    timer = setTimeout(() => fail(`did not answer within ${timeoutMs / 1000} s`), timeoutMs);
    child.on('error', ({ message }) => fail(`could not be run (${message})`));
    child.on('close', (code, signal) => {
      const [stdout = '', stderr = ''] = [output.stdout, output.stderr].map((chunks) =>
        Buffer.concat(chunks).toString(),
      );
      resolve(
        code === null
          ? { kind: 'failed', reason: `was ended by ${String(signal)}` }
          : { kind: 'exited', code, stdout, stderr },
      );
    });
  }).finally(() => {
    clearTimeout(timer);
    stopWatchingExit();
  });
}
