import fs from 'node:fs';
import path from 'node:path';
import { BusError } from '@crewline/protocol/wire';
import type { GitReader } from './git-reader.ts';
import { Git } from './git.ts';
import { readBranch } from './read-repository.ts';

/** While one of these is under way, HEAD is detached and the branch is named in this file. */
const HELD_BY_OPERATION = ['rebase-merge/head-name', 'rebase-apply/head-name', 'BISECT_START'];

export function isBranchName(name: string, env: Record<string, string | undefined>): boolean {
  return (
    !name.startsWith('-') &&
    name !== 'HEAD' &&
    new Git(env, '/').ask('check-ref-format', `refs/heads/${name}`) !== undefined
  );
}

/** Whether any worktree of the repository is on this branch, or is rebasing or bisecting it. */
export function isCheckedOut(git: GitReader, branch: string): boolean {
  const linked = path.join(git.repository, 'worktrees');
  const others = fs.existsSync(linked) ? fs.readdirSync(linked).map((name) => path.join(linked, name)) : [];
  const isHeld = (file: string): boolean =>
    fs.existsSync(file) && fs.readFileSync(file, 'utf8').trim().replace('refs/heads/', '') === branch;
  return [...(git.setting('core.bare') === 'true' ? [] : [git.repository]), ...others].some(
    (directory) =>
      readBranch(directory) === branch || HELD_BY_OPERATION.some((file) => isHeld(path.join(directory, file))),
  );
}

/** Moves a branch, or makes it where `from` is undefined. False if it is no longer where `from` says. */
export function moveBranch(
  git: GitReader,
  branch: string,
  from: string | undefined,
  to: string,
  reason: string,
): boolean {
  const ref = `refs/heads/${branch}`;
  // A branch may be a symbolic ref to another, which must not move with it.
  const update = ['update-ref', '--no-deref', '--create-reflog', '-m', reason, ref, to, from ?? ''];
  const { failure } = git.safeGit.exchange(update);
  if (failure === undefined) return true;
  if (git.commitOf(ref) !== from) return false;
  throw new BusError('git_failed', `The branch ${branch} could not be moved (${failure}).`);
}
