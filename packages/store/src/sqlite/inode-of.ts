import fs from 'node:fs';

/** Undefined for a path that leads nowhere, for whatever reason. */
export function inodeOf(file: string): number | undefined {
  try {
    return fs.statSync(file).ino;
  } catch {
    return undefined;
  }
}
