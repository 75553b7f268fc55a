import fs from 'node:fs';
import { contextOf, type LadderOptions } from '../ladder-context.ts';
import { expandPath } from './expand-path.ts';

export interface PointerCheck {
  rawPath: string;
  resolvedPath: string;
  exists: boolean;
  /** Such as "found" or "does not exist". */
  reason: string;
}

const REASONS: Partial<Record<string, string>> = {
  ENOENT: 'does not exist',
  ENOTDIR: 'does not exist',
  ELOOP: 'is a loop of links',
  EACCES: 'is in a folder that you cannot open',
};

/** Whether a path leads to a file or a folder. */
export function checkPointer(rawPath: string, options: LadderOptions = {}): PointerCheck {
  if (rawPath.trim() === '') return { rawPath, resolvedPath: '', exists: false, reason: 'is empty' };
  const resolvedPath = expandPath(rawPath, contextOf(options));
  try {
    fs.statSync(resolvedPath);
    return { rawPath, resolvedPath, exists: true, reason: 'found' };
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    const isDangling = code === 'ENOENT' && isLink(resolvedPath);
    const reason = isDangling ? 'is a link to nothing' : (REASONS[code] ?? `cannot be looked at (${code})`);
    return { rawPath, resolvedPath, exists: false, reason };
  }
}

export function isLink(file: string): boolean {
  try {
    return fs.lstatSync(file).isSymbolicLink();
  } catch {
    return false;
  }
}
