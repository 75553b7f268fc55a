import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../root.ts';

export interface PublicPackage {
  name: string;
  folder: string;
  /** Each with its built declarations. */
  entries: { specifier: string; types: string }[];
}

interface Manifest {
  name: string;
  private?: boolean;
  exports: Record<string, string | { types?: string }>;
}

export function publicPackages(): PublicPackage[] {
  return fs.readdirSync(path.join(ROOT, 'packages')).flatMap((child) => {
    const folder = path.join(ROOT, 'packages', child);
    const file = path.join(folder, 'package.json');
    if (!fs.existsSync(file)) return [];
    const { name, private: isPrivate, exports } = JSON.parse(fs.readFileSync(file, 'utf8')) as Manifest;
    if (isPrivate) return [];
    const entries = Object.entries(exports)
      .filter(([subpath]) => !subpath.endsWith('.json'))
      .map(([subpath, target]) => {
        const specifier = path.posix.join(name, subpath);
        if (typeof target === 'string' || !target.types) throw new Error(`${specifier} has no "types" in ${file}.`);
        return { specifier, types: path.join(folder, target.types) };
      });
    return [{ name, folder, entries }];
  });
}
