import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { CLI } from '../public-packages.mjs';
import { step } from '../steps.mjs';
import { asNewUser } from './new-user.mjs';
import { runExample } from './readme-example.mjs';

/** @import { User } from './new-user.mjs' */

/**
 * What a new user does first.
 * @param {string} route How it was installed.
 * @param {string} bin The folder of the installed commands.
 */
export async function useCli(route, bin) {
  await step(`${route}: crewline demo plays the tour`, () => asNewUser(bin, takeTour));
  await step(`${route}: crewline setup connects a harness`, () => asNewUser(bin, connectHarness));
  await step(`${route}: crewline runs its README's example`, () => runExample(CLI.folder, bin));
  await step(`${route}: crewlined is the daemon's command`, () =>
    asNewUser(bin, async ({ run }) => assert.match(await run('crewlined', '--help'), /daemon run/)),
  );
}

/** @param {User} user */
async function takeTour({ run }) {
  assert.match(await run('crewline', 'demo'), /To use it for real/);
}

/** @param {User} user */
async function connectHarness({ home, run }) {
  await run('crewline', 'setup', 'claude', '--yes');
  const { mcpServers } = JSON.parse(fs.readFileSync(path.join(home, '.claude.json'), 'utf8'));
  // A harness calls the launcher with a PATH of its own.
  const version = await run('env', 'PATH=/nowhere', mcpServers.crewline.command, '--version');
  assert.equal(version.trim(), CLI.manifest.version);
}
