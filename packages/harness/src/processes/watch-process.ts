import type { ProcessInfo } from './process-info.ts';
import { isProcessAlive, processSource, processWithKey } from './process-table.ts';
import { procfs } from './procfs.ts';

const POLL_MS = 1000;

/** Calls back once, soon after the process has ended or `isOver` says so. It does not keep this process alive. */
export function watchProcess({ pid, key }: ProcessInfo, onEnd: () => void, isOver: () => boolean = () => false): void {
  const timer = setInterval(() => {
    if (isRunning(pid, key) && !isOver()) return;
    clearInterval(timer);
    onEnd();
  }, POLL_MS).unref();
}

function isRunning(pid: number, key: string): boolean {
  if (processSource === procfs) return processWithKey(key) !== undefined;
  // Elsewhere the table costs a process to read, and no pid is reused within a second.
  return isProcessAlive(pid);
}
