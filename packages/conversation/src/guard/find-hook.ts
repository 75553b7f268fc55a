import fs from 'node:fs';
import path from 'node:path';
import type { Repository } from '@crewline/git';
import { followLinks } from '@crewline/home';

export interface Hook {
  file: string;
  /** Husky gives the file to the shell itself, whatever its mode and its shebang. */
  isRunByHusky: boolean;
}

/** The pre-commit hook of one worktree, which need not exist. A relative `core.hooksPath` gives each its own. */
export function findHook(repository: Repository, worktree: string): Hook {
  const folder = realFolder(repository.in(worktree).hooksFolder());
  // Husky writes its `_` anew at each install, and the scripts there call those of the folder above.
  const isRunByHusky =
    path.basename(folder) === '_' &&
    (path.basename(path.dirname(folder)) === '.husky' || fs.existsSync(path.join(folder, 'h')));
  return { file: path.join(isRunByHusky ? path.dirname(folder) : folder, 'pre-commit'), isRunByHusky };
}

function realFolder(folder: string): string {
  try {
    return followLinks(folder);
  } catch {
    // Writing there will fail too, and say why.
    return folder;
  }
}

export function isInside(folder: string, { file }: Hook): boolean {
  return file.startsWith(`${folder}${path.sep}`);
}
