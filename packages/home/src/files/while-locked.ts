import fs from 'node:fs';

/** The work takes milliseconds, so a lock this old was left by a process that died. */
const ABANDONED_AFTER_MS = 5000;
const RETRY_MS = 10;

/** Lets one process at a time read, change and write a file, so that none undoes another's change. */
export async function whileLocked(lock: string, work: () => void): Promise<void> {
  while (!take(lock)) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  try {
    work();
  } finally {
    fs.rmSync(lock, { force: true });
  }
}

function take(lock: string): boolean {
  try {
    fs.closeSync(fs.openSync(lock, 'wx', 0o600));
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    const held = fs.lstatSync(lock, { throwIfNoEntry: false });
    if (held && Math.abs(Date.now() - held.mtimeMs) > ABANDONED_AFTER_MS) fs.rmSync(lock, { force: true });
    return false;
  }
}
