import fs from 'node:fs';
import path from 'node:path';

/** True for a link to nothing too. */
export function isThere(file: string): boolean {
  try {
    return fs.lstatSync(file, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return false;
  }
}

export function nearestExisting(file: string): string {
  return isThere(file) ? file : nearestExisting(path.dirname(file));
}

export function isAllowed(file: string, mode: number): boolean {
  try {
    fs.accessSync(file, mode);
    return true;
  } catch {
    return false;
  }
}
