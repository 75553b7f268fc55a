// The SQLite drivers ship inside the package, with their makers' prebuilt Node-API binaries. As dependencies they would
// bring an install script, which npm 12 blocks with a warning, and `engines` that shut out Node 20.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { build } from 'esbuild';

const DRIVERS = ['better-sqlite3', '@photostructure/sqlite'];
const SUPPORTED_PLATFORM = /^(linux|darwin)/;

const requireFromStore = createRequire(new URL('../../packages/store/package.json', import.meta.url));

/** @param {string} driver */
const folderOf = (driver) => `sqlite/${driver.replace('@', '').replace('/', '-')}`;

/**
 * Makes the other bundles require each driver from its place in `dist`.
 * @type {import('esbuild').Plugin}
 */
export const driversFromDist = {
  name: 'drivers-from-dist',
  setup(bundler) {
    bundler.onResolve({ filter: new RegExp(`^(${DRIVERS.join('|')})$`) }, ({ path: driver }) => ({
      path: `./${folderOf(driver)}/lib/index.cjs`,
      external: true,
    }));
  },
};

/**
 * Each driver looks for its binaries in `../prebuilds`, so each gets a folder of that shape.
 * @param {import('esbuild').BuildOptions & { metafile: true }} options
 */
export async function bundleDrivers(options) {
  const { metafile } = await build({
    ...options,
    entryPoints: DRIVERS.map((driver) => ({
      in: requireFromStore.resolve(driver),
      out: `${folderOf(driver)}/lib/index`,
    })),
    format: 'cjs',
    outExtension: { '.js': '.cjs' },
  });
  for (const driver of DRIVERS) {
    const from = path.join(requireFromStore.resolve(`${driver}/package.json`), '../prebuilds');
    const to = path.join(import.meta.dirname, 'dist', folderOf(driver), 'prebuilds');
    for (const platform of fs.readdirSync(from).filter((name) => SUPPORTED_PLATFORM.test(name)))
      fs.cpSync(path.join(from, platform), path.join(to, platform), { recursive: true });
  }
  return metafile;
}
