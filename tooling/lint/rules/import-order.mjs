import { MEMBERS } from '../architecture.mjs';
import { memberAt, memberImportedBy, packageFolderOf, packageNameOf } from '../workspace.mjs';
import { importRule } from './import-rule.mjs';

/** @import { Member } from '../architecture.mjs' */
/** @import { Import } from './import-rule.mjs' */

const ORDER = 'the order in tooling/lint/architecture.mjs';

export const importOrder = importRule((found) => {
  const target = memberImportedBy(found.specifier);
  if (!target) {
    return found.specifier.startsWith('@crewline/') ? `Give ${found.specifier} a place in ${ORDER}.` : undefined;
  }
  const folder = packageFolderOf(found.file);
  if (!folder || folder === target.folder) return undefined;
  const importer = memberAt(folder);
  return importer ? objectionBetween(importer, target, found) : `Give ${folder} a place in ${ORDER}.`;
});

/**
 * @param {Member} importer
 * @param {Member} target
 * @param {Import} found
 */
function objectionBetween(importer, target, { specifier, dynamic }) {
  if (importer.standalone) return `${importer.folder} is useful alone: it imports nothing from the workspace.`;
  if (target.folder.startsWith('apps/')) {
    if (!importer.lazyApps?.includes(target.name)) return `${importer.folder} may not import the app ${target.name}.`;
    if (!dynamic) return `${importer.folder} may load ${target.name} only with import().`;
  }
  if (MEMBERS.indexOf(target) < MEMBERS.indexOf(importer)) {
    return `${target.name} is above ${importer.folder}, and imports point down ${ORDER}.`;
  }
  if (importer.never?.includes(target.name)) {
    return `${importer.folder} may not import ${target.name}: it works through the Bus interface.`;
  }
  const entries = importer.onlyThrough?.filter((entry) => packageNameOf(entry) === target.name) ?? [];
  if (entries.length > 0 && !entries.includes(specifier)) {
    return `${importer.folder} may import ${target.name} only through ${entries.join(' or ')}.`;
  }
  return undefined;
}
