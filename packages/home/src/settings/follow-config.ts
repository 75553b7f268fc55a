import fs from 'node:fs';
import type { Home } from '../locate-home.ts';

/**
 * Returns a function that gives what `read` makes of `config.json` now, and that reads the file only when it has
 * changed. The value starts as `initial`, and while the file is broken the last good one holds.
 */
export function followConfig<T>(
  home: Home,
  read: (home: Home) => T,
  initial: T,
  onError: (error: unknown) => void,
): () => T {
  let value = initial;
  let version = '';
  return () => {
    try {
      const stat = fs.statSync(home.config, { throwIfNoEntry: false });
      const current = stat ? `${stat.ino} ${stat.size} ${stat.mtimeMs}` : '';
      if (current === version) return value;
      version = current;
      value = read(home);
    } catch (error) {
      onError(error);
    }
    return value;
  };
}
