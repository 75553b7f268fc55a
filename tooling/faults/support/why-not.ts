import { spawnSync } from 'node:child_process';

/** Why this machine cannot run a command, or undefined if it can. */
export function whyNot(program: string, args: string[]): string | undefined {
  const { status, error, stderr } = spawnSync(program, args, { encoding: 'utf8' });
  return status === 0 ? undefined : `${program} does not work here: ${error?.message ?? stderr.trim()}`;
}
