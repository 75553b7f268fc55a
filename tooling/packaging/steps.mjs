import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/**
 * Reports one step, and says whether it passed. A failure sets the exit code and lets the other steps run.
 * @param {string} title
 * @param {() => Promise<unknown>} action
 */
export async function step(title, action) {
  try {
    await action();
    console.log(`ok      ${title}`);
    return true;
  } catch (error) {
    console.error(`FAILED  ${title}\n${error instanceof Error ? error.message : error}\n`);
    process.exitCode = 1;
    return false;
  }
}

/**
 * Lends an empty folder outside the checkout. Its name is short, since a socket's path may start with it.
 * @param {(folder: string) => Promise<unknown>} action
 */
export async function inScratchFolder(action) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'crewline-')));
  try {
    await action(folder);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
