import { spawnSync } from 'node:child_process';

/**
 * Gives a version such as `2.45.1`, or undefined for a program that is not installed.
 * @param {string} program
 */
export function versionOf(program) {
  const { status, stdout } = spawnSync(program, ['--version'], { encoding: 'utf8' });
  return status === 0 ? /\d+(\.\d+)+/.exec(stdout)?.[0] : undefined;
}
