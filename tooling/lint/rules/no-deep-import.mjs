import path from 'node:path';
import { exportedEntry, memberImportedBy, packageFolderOf } from '../workspace.mjs';
import { importRule } from './import-rule.mjs';

export const noDeepImport = importRule(({ file, specifier }) => {
  if (specifier.startsWith('.') || path.isAbsolute(specifier)) {
    const target = path.resolve(path.dirname(file), specifier);
    const leaves = packageFolderOf(target) !== packageFolderOf(file) || specifier.split('/').includes('node_modules');
    return leaves ? `${specifier} leaves this package. Import another package by its name.` : undefined;
  }
  const member = memberImportedBy(specifier);
  if (!member || specifier === member.name || exportedEntry(member, specifier)) return undefined;
  return `${specifier} is not among the exports of ${member.folder}/package.json.`;
});
