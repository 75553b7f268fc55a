import path from 'node:path';
import { run } from '../run.mjs';
import { inScratchFolder } from '../steps.mjs';

/** @typedef {{ home: string, run: (...command: [string, ...string[]]) => Promise<string> }} User */

/**
 * Acts in an empty home, with nothing of the real environment, and stops any daemon that this started.
 * @param {string} bin The folder of the installed commands.
 * @param {(user: User) => Promise<unknown>} action
 */
export function asNewUser(bin, action) {
  return inScratchFolder(async (home) => {
    const env = { HOME: home, PATH: [bin, path.dirname(process.execPath), '/usr/bin', '/bin'].join(path.delimiter) };
    /** @type {User} */
    const user = { home, run: (...command) => run(command, { cwd: home, env }) };
    try {
      await action(user);
    } finally {
      await user.run(path.join(bin, 'crewline'), 'daemon', 'stop');
    }
  });
}
