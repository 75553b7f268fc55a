// How the release scripts run programs, and how they fail.
import { spawnSync } from 'node:child_process';

/** Its message names the cause and the next step, so it is shown without a stack. */
export class Failure extends Error {}

/**
 * Runs a program with no input, so that nothing can prompt. Its output is shown, unless `stdio` says otherwise.
 * @param {[string, ...string[]]} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run([program, ...args], options) {
  const result = spawnSync(program, args, { stdio: ['ignore', 'inherit', 'inherit'], ...options, encoding: 'utf8' });
  if (result.error) throw new Failure(`${program} could not be run (${result.error.message}). Is it on the PATH?`);
  if (result.status !== 0) throw new Failure(`\`${[program, ...args].join(' ')}\` failed. See its output above.`);
  return result.stdout;
}

/** @type {typeof run} */
export function outputOf(command, options) {
  return run(command, { ...options, stdio: ['ignore', 'pipe', 'inherit'] }).trim();
}

/** @param {() => void | Promise<void>} script */
export async function main(script) {
  try {
    await script();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
