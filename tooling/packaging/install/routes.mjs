// The README's ways to install. Each runs the code block that has its name as the title.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../lint/workspace.mjs';
import { titledBlocksIn } from '../usage/readme-example.mjs';

/** @import { Newcomer } from './newcomer.mjs' */

/** Git gives the last commit, without what has changed since. */
const REPOSITORY = pathToFileURL(ROOT).href;

/** What npm says of a script that it blocked or would block, and of a package for another Node. */
const COMPLAINT = /npm warn (install-scripts|allow-scripts|EBADENGINE)/;

/** @satisfies {Record<string, (newcomer: Newcomer, releasedTarball: string) => Promise<void>>} */
export const ROUTES = {
  async tarball({ home, shell }, releasedTarball) {
    fs.copyFileSync(releasedTarball, path.join(home, path.basename(releasedTarball)));
    assert.doesNotMatch(await shell(readmeLines('tarball.sh')), COMPLAINT);
  },

  async git({ shell }) {
    const output = await shell(readmeLines('git.sh').replace('URL', `'${REPOSITORY}'`));
    // npm builds the package by running `prepare` in its clone, and then warns that it will not run it a second time.
    const blocked = [...output.matchAll(/^npm warn \S+-scripts {3}\S+ \((\w+):/gm)].map(([, script]) => script);
    assert.deepEqual(
      blocked.filter((script) => script !== 'prepare'),
      [],
    );
    assert.doesNotMatch(output, /npm warn EBADENGINE/);
  },

  async checkout({ home, shell }) {
    const checkout = path.join(home, 'checkout');
    await shell(`git clone '${REPOSITORY}' checkout`);
    assert.match(await shell(readmeLines('checkout.sh'), checkout), /To use it for real/);
    // One file that drives the built CLI shows that the tests start. CI runs them all.
    await shell('npm test -- apps/cli/test/start-up.test.ts', checkout);
    // The README says that this makes a tarball. It goes into a prefix of its own, since the links have taken the first.
    await shell('npm pack', checkout);
    const output = await shell(`export npm_config_prefix="$HOME/packed"\n${readmeLines('tarball.sh')}`, checkout);
    assert.doesNotMatch(output, COMPLAINT);
    assert.match(await shell('packed/bin/crewline demo'), /To use it for real/);
  },
};

/** @param {string} title */
function readmeLines(title) {
  const block = titledBlocksIn(ROOT).find(({ file }) => file === title);
  assert.ok(block, `README.md has no code block with title="${title}".`);
  return block.text;
}
