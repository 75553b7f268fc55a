import type { Environment } from '@crewline/home';

const TIMEOUT_MS = 15_000;

/** Runs a program without a shell, and gives its output. The error says in one line what went wrong. */
export function runProgram([program = '', ...args]: readonly string[], env?: Environment): Promise<string> {
  // Loaded only here, so that a hook with nothing to run does not pay for it.
  const { execFile } = process.getBuiltinModule('node:child_process');
  return new Promise((resolve, reject) => {
    execFile(program, args, { timeout: TIMEOUT_MS, env }, (error, stdout, stderr) => {
      if (!error) {
        resolve(stdout);
        return;
      }
      const cause =
        error.code === 'ENOENT'
          ? 'it is not on the PATH'
          : stderr.trim().split('\n').at(-1) || `it ended with ${String(error.signal ?? error.code)}`;
      reject(new Error(`${program} failed: ${cause}`.slice(0, 400).toWellFormed()));
    }).stdin?.end();
  });
}
