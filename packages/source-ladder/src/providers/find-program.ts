import path from 'node:path';
import which from 'which';
import type { Environment } from '../ladder-context.ts';

/** The first program of this name on the PATH. A relative entry is skipped, since it would run a project's own files. */
export function findProgram(name: string, { PATH = '' }: Environment): string | undefined {
  const folders = PATH.split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  // Given no folders, `which` would search this process's own PATH.
  if (folders.length === 0 && !path.isAbsolute(name)) return undefined;
  return which.sync(name, { path: folders.join(path.delimiter), nothrow: true }) ?? undefined;
}
