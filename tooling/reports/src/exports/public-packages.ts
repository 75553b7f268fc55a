import path from 'node:path';
import { ROOT } from '../../../lint/workspace.mjs';
import { publicPackages as publicManifests } from '../../../release/manifests.mjs';

export interface PublicPackage {
  name: string;
  folder: string;
  /** Each with its built declarations. */
  entries: { specifier: string; types: string }[];
}

export function publicPackages(): PublicPackage[] {
  return publicManifests(ROOT).map(({ folder, manifest: { name, exports = {} } }) => {
    const entries = Object.entries(exports)
      .filter(([subpath]) => !subpath.endsWith('.json'))
      .map(([subpath, target]) => {
        const specifier = path.posix.join(name, subpath);
        if (typeof target === 'string' || !target.types)
          throw new Error(`${specifier} has no "types" in ${folder}/package.json.`);
        return { specifier, types: path.join(ROOT, folder, target.types) };
      });
    return { name, folder: path.join(ROOT, folder), entries };
  });
}
