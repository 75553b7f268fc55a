import path from 'node:path';
import { ROOT } from '../lint/workspace.mjs';
import { publicPackages } from '../release/manifests.mjs';

/** @typedef {{ name: string, folder: string, manifest: import('../release/manifests.mjs').Manifest }} PublicPackage */

/** @type {PublicPackage[]} */
export const PUBLIC_PACKAGES = publicPackages(ROOT).map(({ folder, manifest }) => ({
  name: manifest.name,
  folder: path.join(ROOT, folder),
  manifest,
}));

export const CLI = /** @type {PublicPackage} */ (PUBLIC_PACKAGES.find(({ name }) => name === 'crewline'));

export const LIBRARIES = PUBLIC_PACKAGES.filter((candidate) => candidate !== CLI);

/**
 * A library, and every one of ours that it needs.
 * @param {PublicPackage} library
 * @returns {PublicPackage[]}
 */
export function withOwnDependencies(library) {
  const needed = LIBRARIES.filter(({ name }) => library.manifest.dependencies?.[name]);
  return [...new Set([library, ...needed.flatMap(withOwnDependencies)])];
}
