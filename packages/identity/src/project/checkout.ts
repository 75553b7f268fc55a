import fs from 'node:fs';
import path from 'node:path';
import { commonDirectoryOf, findGitDirectory, readOrigin, realPath } from '@crewline/git';

/** A clone with all of its worktrees, or a folder outside git. */
export interface Checkout {
  root: string;
  /** The directory that its worktrees share. */
  gitDirectory?: string;
  /** As the repository's own config spells it. */
  origin?: string;
  /** Stays the same when the folder is renamed, or moved on its disk. A copy has another. */
  id: string | undefined;
}

export function checkoutAt(cwd: string): Checkout {
  const folder = realPath(path.resolve(cwd));
  const own = findGitDirectory(folder);
  if (own === undefined) return { root: folder, id: folderId(folder) };
  const gitDirectory = commonDirectoryOf(own);
  // `.git`, and the `.bare` of a folder of worktrees, belong to the folder that holds them.
  const root = path.basename(gitDirectory).startsWith('.') ? path.dirname(gitDirectory) : gitDirectory;
  return { root, gitDirectory, origin: readOrigin(gitDirectory), id: folderId(root) };
}

/**
 * A disk gives a deleted folder's inode to the next one, so the time of birth is part of the id. It is 0 where the disk
 * keeps no such time. The device's number is left out, since it can change at a restart.
 */
export function folderId(folder: string): string | undefined {
  try {
    const { ino, birthtimeNs } = fs.statSync(folder, { bigint: true });
    return `${ino}-${birthtimeNs}`;
  } catch {
    return undefined;
  }
}
