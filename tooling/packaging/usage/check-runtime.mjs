import assert from 'node:assert/strict';
import { asNewUser } from './new-user.mjs';

/**
 * The slower driver takes over when better-sqlite3 does not load, so a package that had lost it would still work.
 * @param {string} bin The folder of the installed commands.
 * @param {number} node The major version that they must run on.
 */
export function checkRuntime(bin, node) {
  return asNewUser(bin, async ({ run }) => {
    const report = await run('crewline', 'doctor', '--json');
    assert.match(report, new RegExp(`Node ${node}\\.[\\d.]+ is at`));
    assert.match(report, node === 20 ? /driver @photostructure\/sqlite loads/ : /driver better-sqlite3 loads/);
  });
}
