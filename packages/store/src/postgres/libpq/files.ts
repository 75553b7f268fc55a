import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { readSmallFile } from '@crewline/home';
import { Refusal } from './refusal.ts';

/**
 * The file that a parameter names, or else the usual one in the user's home if that exists. libpq passes over a named
 * file that is missing, which would let a typing mistake switch a check off, so reading that one fails.
 */
export function namedOrUsual(named: string | undefined, usual: string): string | undefined {
  if (named) return path.resolve(named);
  const file = path.join(os.homedir(), usual);
  return fs.existsSync(file) ? file : undefined;
}

/** Blames any failure of `use` on the parameter and its file. */
export function usingFile<T>(keyword: string, file: string, use: () => T): T {
  try {
    return use();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = `its ${keyword} ${file} ${code === 'ENOENT' ? 'does not exist' : `cannot be read: ${message}`}`;
    throw new Refusal(cause, `Correct that file, or ${keyword}.`);
  }
}

/** Without blank lines and comments. */
export function readLines(keyword: string, file: string): string[] {
  const text = usingFile(keyword, file, () => readSmallFile(file)).replace(/^\uFEFF/, '');
  return text.split(/\r?\n/).filter((line) => !/^\s*(#|$)/.test(line));
}

/** `forbidden` gives the permission bits that a file of this owner must not have. */
export function refuseIfExposed(keyword: string, file: string, forbidden: (owner: number) => number): void {
  const { mode, uid } = usingFile(keyword, file, () => fs.statSync(file));
  if (mode & forbidden(uid))
    throw new Refusal(`its ${keyword} ${file} is open to other users`, 'Give that file the mode 600.');
}
