// What a hook asks about a repository. It has under a second in all, so git is started only where its files do not tell.
import type { Environment } from '@crewline/home';
import { readHeadRef } from './git-files.ts';
import { Git } from './git.ts';

const TIMEOUT_MS = 3000;

/** A reftable repository keeps its real HEAD in a binary table, and this in the HEAD file. */
const REFTABLE_PLACEHOLDER = 'refs/heads/.invalid';

/** Undefined for a detached HEAD, or if git is needed and does not answer. */
export function readBranch(gitDirectory: string): string | undefined {
  const written = readHeadRef(gitDirectory);
  const ref =
    written === REFTABLE_PLACEHOLDER
      ? askOrUndefined(gitDirectory, { PATH: process.env.PATH }, 'symbolic-ref', '--quiet', 'HEAD')
      : written;
  return ref?.match(/^refs\/heads\/(.{1,1000})/)?.[1];
}

/** The origin's address after `include` and `url.*.insteadOf`. Undefined if it has none, or git does not answer. */
export function fetchUrlOfOrigin(gitDirectory: string, env: Environment): string | undefined {
  return askOrUndefined(gitDirectory, env, 'remote', 'get-url', 'origin');
}

function askOrUndefined(gitDirectory: string, env: Environment, ...args: string[]): string | undefined {
  // The caller's other GIT_ variables may be about another repository.
  const own = Object.entries(env).filter(([name]) => !/^GIT_(?!CONFIG_)/.test(name));
  try {
    return new Git(Object.fromEntries(own), gitDirectory, TIMEOUT_MS).ask('--git-dir=.', ...args);
  } catch {
    // A missing git must not keep an agent off the bus.
    return undefined;
  }
}
