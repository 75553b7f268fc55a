import path from 'node:path';
import { ROOT } from '../../lint/workspace.mjs';
import { PACKAGE_MANAGER_ENV } from '../package-manager-env.mjs';
import { PINNED_PNPM } from '../../release/manifests.mjs';
import { PUBLIC_PACKAGES } from '../public-packages.mjs';
import { run } from '../run.mjs';

/** @import { PublicPackage } from '../public-packages.mjs' */

/**
 * Packs every public package as a release does, and gives the way to each one's tarball.
 * @param {string} folder
 * @returns {Promise<(packed: PublicPackage) => string>}
 */
export async function packAll(folder) {
  const filters = PUBLIC_PACKAGES.map(({ name }) => `--filter=${name}`);
  const pnpm = ['--yes', '--prefer-offline', PINNED_PNPM];
  await run(['npx', ...pnpm, ...filters, 'pack', '--pack-destination', folder], {
    cwd: ROOT,
    env: PACKAGE_MANAGER_ENV,
  });
  return ({ name, manifest }) =>
    path.join(folder, `${name.replace('@', '').replace('/', '-')}-${manifest.version}.tgz`);
}
