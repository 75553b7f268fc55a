import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { createWorld } from './support/world.ts';

const SPY = `const vm = require('node:vm');
vm.Script = class extends vm.Script {
  constructor(...args) {
    super(...args);
    console.error(this.cachedDataRejected === undefined ? 'none' : this.cachedDataRejected ? 'rejected' : 'used');
  }
};`;

/** A copy of the entry, so that no other test makes its cache. */
function installed() {
  const world = createWorld();
  const folder = path.join(world.root, 'dist');
  for (const name of ['crewline.cjs', 'program.js'])
    fs.cpSync(path.join(import.meta.dirname, '../dist', name), path.join(folder, name));
  fs.writeFileSync(path.join(folder, 'spy.cjs'), SPY);
  async function run() {
    const args = ['--require', path.join(folder, 'spy.cjs'), path.join(folder, 'crewline.cjs'), '--help'];
    const { code, stdout, stderr } = await world.launch(process.execPath, args).done;
    expect([code, stdout]).toEqual([0, expect.stringContaining('Usage: crewline')]);
    return stderr.trim();
  }
  return { ...world, cache: path.join(folder, 'cache'), run };
}

test("a command's second run starts from a code cache, and a damaged one is made anew", async () => {
  const { run, cache } = installed();
  fs.mkdirSync(cache);
  fs.writeFileSync(path.join(cache, 'other-of-an-older-build.cache'), '');
  expect([await run(), await run()]).toEqual(['none', 'used']);
  const [name, ...others] = fs.readdirSync(cache);
  expect(others).toEqual([]);
  fs.truncateSync(path.join(cache, name), 100);
  expect([await run(), await run()]).toEqual(['rejected', 'used']);
});

test('where the installation takes no cache, the home does, but is not made for it', async () => {
  const { run, cache, home } = installed();
  fs.writeFileSync(cache, '');
  expect([await run(), await run(), fs.existsSync(home)]).toEqual(['none', 'none', false]);
  fs.mkdirSync(home);
  expect([await run(), await run()]).toEqual(['none', 'used']);
});
