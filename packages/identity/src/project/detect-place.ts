import type { Place } from '@crewline/protocol/wire';
import { findCheckout, readHeadRef, realPath } from './git-files.ts';
import { Git } from './git.ts';

/** A reftable repository keeps its real HEAD in a binary table, and this in the HEAD file. */
const REFTABLE_PLACEHOLDER = 'refs/heads/.invalid';

/** Which checkout of its project a folder is in, and on which branch. */
export function detectPlace(cwd: string): Place {
  const folder = realPath(cwd);
  const checkout = findCheckout(folder);
  return {
    worktree: (checkout?.root ?? folder).toWellFormed(),
    branch: (checkout && readBranch(checkout.gitDirectory)) ?? null,
  };
}

function readBranch(gitDirectory: string): string | undefined {
  const written = readHeadRef(gitDirectory);
  const ref = written === REFTABLE_PLACEHOLDER ? askGitForHead(gitDirectory) : written;
  return ref?.match(/^refs\/heads\/(.{1,1000})/)?.[1];
}

function askGitForHead(gitDirectory: string): string | undefined {
  // The caller's own GIT_ variables may be about another repository.
  const git = new Git({ PATH: process.env.PATH }, gitDirectory);
  try {
    return git.ask('--git-dir=.', 'symbolic-ref', '--quiet', 'HEAD');
  } catch {
    // The branch is only shown, so a missing git must not keep an agent off the bus.
    return undefined;
  }
}
