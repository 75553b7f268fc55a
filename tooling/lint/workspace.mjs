import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { MEMBERS } from './architecture.mjs';

/** @import { Member } from './architecture.mjs' */

export const ROOT = path.resolve(import.meta.dirname, '../..');

/**
 * The folder of the package that holds a file, or undefined for a file of the root.
 * @param {string} file An absolute path.
 */
export function packageFolderOf(file) {
  const [group, name] = path.relative(ROOT, file).split(path.sep);
  const folder = `${group}/${name}`;
  return group === 'apps' || group === 'packages' || memberAt(folder) ? folder : undefined;
}

/** @param {string | undefined} folder */
export function memberAt(folder) {
  return MEMBERS.find((member) => member.folder === folder);
}

/** @param {string} specifier */
export function memberImportedBy(specifier) {
  return MEMBERS.find((member) => member.name === packageNameOf(specifier));
}

/** @param {string} specifier */
export function packageNameOf(specifier) {
  return specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
}

/**
 * What a member's `exports` holds for a specifier, or undefined where it does not name it.
 * @param {Member} member
 * @param {string} specifier
 */
export function exportedEntry(member, specifier) {
  const manifest = path.join(ROOT, member.folder, 'package.json');
  if (!existsSync(manifest)) return undefined;
  return JSON.parse(readFileSync(manifest, 'utf8')).exports?.[`.${specifier.slice(member.name.length)}`];
}
