import fs from 'node:fs';
import { readSmallFile } from '../files/read-small-file.ts';
import { writeAtomically } from '../files/write-atomically.ts';
import { HomeError } from '../home-error.ts';
import type { Home } from '../locate-home.ts';
import { prepareHome } from '../prepare-home.ts';
import { isObject } from '../settings/config-file.ts';
import type { Login } from './login.ts';

/** Throws for a file that is there and cannot be used, since its projects would otherwise move to the local bus. */
export function readLogins({ logins: file }: Home): Login[] {
  if (!isThere(file)) return [];
  const refuse = (problem: string): HomeError =>
    new HomeError(
      'invalid_config',
      `${file} ${problem}, so it is unknown which bus this folder is on. Mend it, or delete it and run "crewline login" again.`,
    );
  let stored: unknown;
  try {
    stored = JSON.parse(readSmallFile(file).trim());
  } catch (error) {
    // Not the parser's own words, which quote the text and so perhaps a token.
    const { code, message } = error as NodeJS.ErrnoException;
    throw refuse(code === undefined ? 'is not valid JSON' : `cannot be read (${message})`);
  }
  const logins = isObject(stored) ? stored.logins : undefined;
  if (Array.isArray(logins) && logins.every(isLogin)) return logins;
  throw refuse('does not hold a list of logins');
}

/** One process at a time. Whatever `change` throws leaves the file as it is. */
export async function updateLogins(home: Home, change: (logins: Login[]) => Login[]): Promise<void> {
  const { whileLocked } = await import('../files/while-locked.ts');
  prepareHome(home);
  try {
    await whileLocked(home.logins, () => {
      const logins = change(readLogins(home));
      if (logins.length === 0) fs.rmSync(home.logins, { force: true });
      else writeAtomically(home.logins, `${JSON.stringify({ logins }, undefined, 2)}\n`, { mode: 0o600 });
    });
  } catch (cause) {
    if (!(cause instanceof Error && 'syscall' in cause)) throw cause;
    const message = `Cannot write ${home.logins} (${cause.message}). Make it a file that you can write.`;
    throw new HomeError('home_unwritable', message, { cause });
  }
}

/** All that a hook pays without a login. A home that cannot be looked into has no usable socket either. */
function isThere(file: string): boolean {
  try {
    return fs.lstatSync(file, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return false;
  }
}

function isLogin(value: unknown): value is Login {
  if (!isObject(value)) return false;
  const { url, token, ca = '', projects } = value;
  return (
    typeof url === 'string' &&
    /^https?:/.test(url) &&
    URL.canParse(url) &&
    typeof token === 'string' &&
    /^[!-~]+$/.test(token) &&
    typeof ca === 'string' &&
    Array.isArray(projects) &&
    projects.every(isProject)
  );
}

function isProject(value: unknown): boolean {
  return isObject(value) && typeof value.name === 'string' && (value.key === null || typeof value.key === 'string');
}
