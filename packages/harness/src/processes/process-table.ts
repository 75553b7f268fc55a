import type { ProcessInfo, ProcessSource } from './process-info.ts';
import { hasProcfs, procfs } from './procfs.ts';
import { ps } from './ps.ts';

export const processSource: ProcessSource = hasProcfs() ? procfs : ps;

const MAX_ANCESTORS = 64;

/** Undefined once it has ended, even if its parent has not collected it. */
export function readProcess(pid: number): ProcessInfo | undefined {
  if (!Number.isSafeInteger(pid) || pid < 1) return undefined;
  try {
    return processSource.read(pid);
  } catch {
    return undefined;
  }
}

/** The names of the variables that a process started with, as far as the system shows them. */
export function variablesOf({ pid }: ProcessInfo): string[] {
  try {
    return processSource.listVariables(pid);
  } catch {
    return [];
  }
}

/** A Seatbelt sandbox on macOS refuses to run `ps`. */
export function canSeeProcesses(): boolean {
  return readProcess(process.pid) !== undefined;
}

/** Costs no look at the table, and so cannot tell a later process with the same pid. */
export function isProcessAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    // EPERM too: a process of another user is not one of ours, whatever its pid.
    return false;
  }
}

export function processWithKey(key: string): ProcessInfo | undefined {
  const found = readProcess(Number.parseInt(key));
  return found?.key === key ? found : undefined;
}

/** The process with this pid, then its parent, and so on. */
export function* lineageOf(pid: number): Generator<ProcessInfo> {
  let next = readProcess(pid);
  for (let depth = 0; next && depth < MAX_ANCESTORS; depth++) {
    yield next;
    next = readProcess(next.parent);
  }
}

/** The keys of the processes above this one, nearest first. */
export function ancestorKeys(): string[] {
  return Array.from(lineageOf(process.ppid), ({ key }) => key);
}
