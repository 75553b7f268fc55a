// Runs actionlint, which has no npm package of its makers'. A missing one comes from conda-forge where that is possible.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { main, run } from './command.mjs';

const VERSION = '1.7.12';
const PREFIX = path.resolve('node_modules/.cache', `actionlint-${VERSION}`);

const env = { ...process.env, PATH: [path.join(PREFIX, 'bin'), process.env.PATH].join(path.delimiter) };

/** @param {string} program */
function isInstalled(program) {
  return spawnSync(program, ['--version'], { env, stdio: 'ignore' }).status === 0;
}

await main(() => {
  if (!isInstalled('actionlint')) {
    const installer = ['micromamba', 'conda'].find(isInstalled);
    if (!installer) {
      console.error('The workflows were NOT checked. Install actionlint, or micromamba, which can fetch it.');
      return;
    }
    console.error(`Installing actionlint ${VERSION} from conda-forge.`);
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    run([installer, 'create', '--yes', '--quiet', '--prefix', PREFIX, ...channel, `actionlint=${VERSION}`]);
  }
  run(['actionlint'], { env });
});
