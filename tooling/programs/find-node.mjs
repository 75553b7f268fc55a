import path from 'node:path';
import { fromCondaForge } from './conda-forge.mjs';
import { versionOf } from './version-of.mjs';

/**
 * Gives the path of a Node of this major version: the running one, one on the PATH, or else conda-forge's. Gives
 * undefined if there is none and no way to fetch it.
 * @param {number} major
 */
export function findNode(major) {
  const onPath = (process.env.PATH ?? '').split(path.delimiter).map((folder) => path.resolve(folder, 'node'));
  return (
    [process.execPath, ...onPath].find((node) => versionOf(node)?.startsWith(`${major}.`)) ??
    fromCondaForge({ name: 'nodejs', version: String(major), program: 'node' })
  );
}
