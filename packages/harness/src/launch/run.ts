import { setTimeout as delay } from 'node:timers/promises';
import type { Environment } from '@crewline/home';
import { descendantsOf } from '../processes/descendants.ts';
import { processWithKey } from '../processes/process-table.ts';

/** How long a process has from SIGTERM to SIGKILL. */
export const GRACE_SECONDS = 3;

const POLL_MS = 20;

export interface Ending {
  /** Such as "it exited with 1". */
  text: string;
  isFault: boolean;
}

/** Something that has been started, and that only this stops. */
export interface Run {
  ended: Promise<Ending>;
  /** Resolves once nothing of it is left. */
  stop: () => Promise<void>;
}

export interface Invocation {
  command: string[];
  env: Environment;
  cwd: string;
  log: string;
}

export function exitedWith(code: number): Ending {
  return { text: `it exited with ${code}`, isFault: code !== 0 };
}

/** A negative pid is a group. One that has ended already is no fault. */
export function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch (error) {
    if (!['ESRCH', 'EPERM'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}

/** Ends a group's leader, its group, and those of its descendants that have left the group. */
export async function endTree(leader: number, ended: Promise<unknown>): Promise<void> {
  // A member's command may be what started the daemon, which is everybody's.
  const strays = descendantsOf(leader).filter(({ command }) => command.slice(2, 4).join(' ') !== 'daemon run');
  function tell(name: NodeJS.Signals): void {
    signal(-leader, name);
    for (const { pid, key } of strays) if (processWithKey(key)) signal(pid, name);
  }
  tell('SIGTERM');
  const deadline = performance.now() + GRACE_SECONDS * 1000;
  await Promise.race([ended, delay(GRACE_SECONDS * 1000, undefined, { ref: false })]);
  // A wrapper may be gone at once, while what it started is still saving its work.
  while (performance.now() < deadline && strays.some(({ key }) => processWithKey(key))) await delay(POLL_MS);
  tell('SIGKILL');
  await ended;
}
