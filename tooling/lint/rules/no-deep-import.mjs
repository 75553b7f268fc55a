import path from 'node:path';
import { exportedEntry, memberImportedBy, packageFolderOf, ROOT } from '../workspace.mjs';
import { importRule } from './import-rule.mjs';

/** @param {string} file */
const isTooling = (file) => path.relative(ROOT, file).startsWith(`tooling${path.sep}`);

export const noDeepImport = importRule(({ file, specifier }) => {
  if (specifier.startsWith('.') || path.isAbsolute(specifier)) {
    const target = path.resolve(path.dirname(file), specifier);
    const owner = packageFolderOf(target);
    // The root's own scripts have no name that tooling could import them by.
    const isReachable = owner === packageFolderOf(file) || (!owner && isTooling(file) && isTooling(target));
    const leaves = !isReachable || specifier.split('/').includes('node_modules');
    return leaves ? `${specifier} leaves this package. Import another package by its name.` : undefined;
  }
  const member = memberImportedBy(specifier);
  if (!member || specifier === member.name || exportedEntry(member, specifier)) return undefined;
  return `${specifier} is not among the exports of ${member.folder}/package.json.`;
});
