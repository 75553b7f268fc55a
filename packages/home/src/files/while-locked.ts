import fs from 'node:fs';
import lockfile from 'proper-lockfile';

/** The work takes milliseconds. A lock that a killed process left goes stale well within these tries. */
const LOCKING = { realpath: false, stale: 5000, retries: { retries: 600, factor: 1, minTimeout: 20, randomize: true } };

/**
 * Lets one process at a time read, change and write a file, so that none undoes another's change. Import this on demand:
 * hooks and most commands only read, and should not pay for loading the library.
 */
export async function whileLocked(file: string, work: () => void): Promise<void> {
  removePlainFile(`${file}.lock`);
  const release = await lockfile.lock(file, LOCKING);
  try {
    work();
  } finally {
    await release();
  }
}

/** The library's lock is a folder, and it cannot clear a file that is in its place. Unlinking never removes a folder. */
function removePlainFile(lock: string): void {
  try {
    fs.unlinkSync(lock);
  } catch {
    // Nothing is there, or another process holds the lock.
  }
}
