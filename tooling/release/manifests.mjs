import fs from 'node:fs';
import path from 'node:path';
import { MEMBERS } from '../lint/architecture.mjs';
import { ROOT } from '../lint/workspace.mjs';

/**
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} version
 * @property {boolean} [private]
 * @property {string} [license]
 * @property {string} [packageManager]
 * @property {{ node?: string }} [engines]
 * @property {Record<string, string>} [bin]
 * @property {Record<string, string | { types?: string }>} [exports]
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, unknown>} [publishConfig]
 * @property {{ type: string, url: string, directory: string }} [repository]
 */

/** What a package has until its first release. */
export const UNRELEASED = '0.0.0';

export const PINNED_PNPM = String(readManifest(ROOT).packageManager);

/**
 * @param {string} folder
 * @returns {Manifest}
 */
export function readManifest(folder) {
  return JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
}

/**
 * @param {string} folder
 * @param {Manifest} manifest
 */
export function writeManifest(folder, manifest) {
  fs.writeFileSync(path.join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
}

/** @param {string} root */
export function publicPackages(root) {
  const members = MEMBERS.map(({ folder }) => ({ folder, manifest: readManifest(path.join(root, folder)) }));
  return members.filter(({ manifest }) => !manifest.private);
}
