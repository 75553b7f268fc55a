import { execFile } from 'node:child_process';

/** Long enough to install and build the workspace on a busy machine. */
const TIMEOUT_MS = 15 * 60_000;

/**
 * Runs a program with no input and gives what it printed. A failure's message holds all of its output.
 * @param {[string, ...string[]]} command
 * @param {{ cwd: string, env?: NodeJS.ProcessEnv }} options
 * @returns {Promise<string>}
 */
export function run([program, ...args], options) {
  return new Promise((resolve, reject) => {
    const limits = { timeout: TIMEOUT_MS, maxBuffer: Infinity };
    execFile(program, args, { ...options, ...limits }, (error, stdout) => {
      if (error) reject(new Error(`${error.message}${stdout}`));
      else resolve(stdout);
    }).stdin?.end();
  });
}
