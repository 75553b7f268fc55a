import fs from 'node:fs';
import path from 'node:path';
import type { Environment } from '../adapter.ts';

/** The first program of this name on the PATH. Relative entries are skipped: they would run a project's own files. */
export function findProgram(name: string, env: Environment): string | undefined {
  return (env.PATH ?? '')
    .split(path.delimiter)
    .filter((folder) => path.isAbsolute(folder))
    .map((folder) => path.join(folder, name))
    .find(canRun);
}

export function canRun(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}
