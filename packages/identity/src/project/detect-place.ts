import { findCheckout, readBranch, realPath } from '@crewline/git';
import type { Place } from '@crewline/protocol/wire';

/** Which checkout of its project a folder is in, and on which branch. */
export function detectPlace(cwd: string): Place {
  const folder = realPath(cwd);
  const checkout = findCheckout(folder);
  return {
    worktree: (checkout?.root ?? folder).toWellFormed(),
    branch: (checkout && readBranch(checkout.gitDirectory)) ?? null,
  };
}
