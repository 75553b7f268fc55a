import fs from 'node:fs';
import path from 'node:path';

/**
 * Whether the disk of this worktree ignores letter case, as most on macOS do and as Windows drives do under WSL. It asks
 * for an existing name in the other case, and so writes nothing. Undefined stands for no, and is left out of a request.
 */
export function diskIgnoresCase(worktree: string): true | undefined {
  // The worktree's own name is second best, since a disk may be mounted at it.
  const isSame = fs.existsSync(path.join(worktree, '.git'))
    ? isSameFile(path.join(worktree, '.git'), path.join(worktree, '.GIT'))
    : isSameFile(worktree, inOtherCase(worktree));
  return isSame || undefined;
}

/** Changes the last letter, which is the one nearest to the worktree's own disk. */
function inOtherCase(file: string): string {
  return file.replace(/[a-z](?=[^a-z]*$)/i, (letter) => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase()));
}

function isSameFile(name: string, otherName: string): boolean {
  try {
    const [one, other] = [name, otherName].map((file) => fs.statSync(file, { bigint: true, throwIfNoEntry: false }));
    return name !== otherName && one !== undefined && one.dev === other?.dev && one.ino === other.ino;
  } catch {
    return false;
  }
}
