import fs from 'node:fs';
import path from 'node:path';
import { followLinks } from '@crewline/home';
import type { Git } from '@crewline/identity';

export interface Hook {
  file: string;
  /** Husky gives the file to the shell itself, whatever its mode and its shebang. */
  isRunByHusky: boolean;
}

/** The pre-commit hook of one worktree, which need not exist. A relative `core.hooksPath` gives each its own. */
export function findHook(git: Git, worktree: string): Hook {
  const named = path.resolve(worktree, git.in(worktree).run('rev-parse', '--git-path', 'hooks'));
  const folder = realFolder(named);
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

export function listWorktrees(git: Git): string[] {
  return git
    .run('worktree', 'list', '--porcelain')
    .split('\n')
    .flatMap((line) => /^worktree (.+)/.exec(line)?.[1] ?? [])
    .filter((worktree) => git.in(worktree).ask('rev-parse', '--is-inside-work-tree') === 'true');
}

export function isTracked(git: Git, { file }: Hook): boolean {
  return git.in(path.dirname(file)).ask('ls-files', '--error-unmatch', path.basename(file)) !== undefined;
}

export function isInside(folder: string, { file }: Hook): boolean {
  return file.startsWith(`${folder}${path.sep}`);
}
