import path from 'node:path';
import { LAYERS } from '../architecture.mjs';
import { ROOT } from '../workspace.mjs';
import { importRule } from './import-rule.mjs';

export const layers = importRule(({ file, specifier }) => {
  const layered = LAYERS.find(({ root }) => file.startsWith(path.join(ROOT, root, path.sep)));
  if (!layered || !specifier.startsWith('.')) return undefined;

  const root = path.join(ROOT, layered.root);
  const [layer = '', ...within] = path.relative(root, file).split(path.sep);
  const [targetLayer = '', ...target] = path.relative(root, path.resolve(file, '..', specifier)).split(path.sep);
  if (within.length > 0 && !layered.layers.includes(layer))
    return `Put ${layer}/ in one of the layers of ${layered.root}: ${layered.layers.join(', ')}.`;
  // A file beside the layers puts them together, so its place is above them all.
  if (layered.layers.indexOf(targetLayer) < layered.layers.indexOf(layer))
    return `${layer}/ may not import ${targetLayer}: imports point down ${layered.layers.join(' → ')}.`;
  const isBetweenParts = layer === targetLayer && within.length > 1 && target.length > 1 && within[0] !== target[0];
  if (isBetweenParts && layered.separate.includes(layer))
    return `${layer}/${within[0]} may not import ${layer}/${target[0]}. Move what they share to a layer below.`;
  return undefined;
});
