import fs from 'node:fs';
import path from 'node:path';

/** What a file looked like. Any write gives it another stamp, even one that sets its time back. */
export interface FileState {
  stamp: string;
  /** When it last changed. For a file that is gone, when the nearest folder above it did. */
  changedAt: number;
  stats: fs.Stats | undefined;
}

export const ABSENT = 'absent';

export function stateOf(file: string): FileState {
  const stats = lstat(file);
  if (stats) return { stamp: `${stats.ino} ${stats.size} ${stats.ctimeMs}`, changedAt: stats.ctimeMs, stats };
  return { stamp: ABSENT, changedAt: stateOf(path.dirname(file)).changedAt, stats };
}

/** Undefined also where a file stands in place of one of its folders. */
export function lstat(file: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** A link's content is its target, which is never followed. Undefined for anything that is neither file nor link. */
export function contentOf(file: string, stats = lstat(file)): Buffer | undefined {
  if (stats?.isSymbolicLink()) return fs.readlinkSync(file, 'buffer');
  return stats?.isFile() ? fs.readFileSync(file) : undefined;
}

/** True for the folder itself too. */
export function isWithin(folder: string, file: string): boolean {
  return file === folder || file.startsWith(folder.endsWith('/') ? folder : `${folder}/`);
}

/** Reads a file that this package wrote. Another process may remove one at any time, which reads as undefined. */
export function readState(file: string): unknown {
  try {
    return JSON.parse(fs.readFileSync(file, 'utf8'));
  } catch {
    return undefined;
  }
}

export function namesIn(folder: string): string[] {
  return lstat(folder)?.isDirectory() ? fs.readdirSync(folder) : [];
}
