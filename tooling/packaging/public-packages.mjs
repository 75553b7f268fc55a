import fs from 'node:fs';
import path from 'node:path';

/**
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} version
 * @property {boolean} [private]
 * @property {string} [license]
 * @property {string} [packageManager]
 * @property {{ node?: string }} [engines]
 * @property {Record<string, string>} [bin]
 * @property {Record<string, unknown>} [exports]
 * @property {Record<string, string>} [dependencies]
 */

/** @typedef {{ name: string, folder: string, manifest: Manifest }} PublicPackage */

export const ROOT = path.resolve(import.meta.dirname, '../..');

/**
 * @param {string} folder
 * @returns {Manifest}
 */
export function manifestIn(folder) {
  return JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
}

/**
 * @param {string} folder
 * @returns {PublicPackage}
 */
function packageIn(folder) {
  const manifest = manifestIn(folder);
  return { name: manifest.name, folder, manifest };
}

export const CLI = packageIn(path.join(ROOT, 'apps/cli'));

export const LIBRARIES = fs
  .readdirSync(path.join(ROOT, 'packages'))
  .map((name) => path.join(ROOT, 'packages', name))
  .filter((folder) => fs.existsSync(path.join(folder, 'package.json')))
  .map(packageIn)
  .filter(({ manifest }) => !manifest.private);

export const PUBLIC_PACKAGES = [CLI, ...LIBRARIES];

/**
 * A library, and every one of ours that it needs.
 * @param {PublicPackage} library
 * @returns {PublicPackage[]}
 */
export function withOwnDependencies(library) {
  const needed = LIBRARIES.filter(({ name }) => library.manifest.dependencies?.[name]);
  return [...new Set([library, ...needed.flatMap(withOwnDependencies)])];
}
