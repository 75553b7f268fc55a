import fs from 'node:fs';
import path from 'node:path';
import type { Environment } from '@crewline/home';
import { Git } from './git.ts';

/** Checking out a large repository takes minutes. */
const CHECKOUT_TIMEOUT_MS = 15 * 60_000;

const STATUS = ['status', '--porcelain', '--untracked-files=normal', '--ignored', '--ignore-submodules=none'];

/** What git keeps for a worktree that has only been looked at. A merge, a rebase or a commit leaves more. */
const PLAIN_STATE = new Set(
  'HEAD ORIG_HEAD FETCH_HEAD commondir gitdir index logs refs reftable info config.worktree'.split(' '),
);

/** A new checkout of the repository, on a branch of its own from the present commit. */
export class Worktree {
  readonly path: string;
  /** The folder in this checkout that stands for the one that it was made from. */
  readonly workFolder: string;
  readonly #env: Environment;
  readonly #git: Git;
  readonly #branch: string;
  readonly #base: string;

  constructor({ env, workFolder }: { env: Environment; workFolder: string }, folder: string, branch: string) {
    this.path = folder;
    this.#env = env;
    this.#git = new Git(env, workFolder, CHECKOUT_TIMEOUT_MS);
    this.#branch = branch;
    this.#base = this.#git.run('rev-parse', 'HEAD');
    this.workFolder = path.resolve(folder, this.#git.run('rev-parse', '--show-prefix'));
    this.#git.run('worktree', 'add', '--quiet', '-b', branch, folder, this.#base);
    fs.mkdirSync(this.workFolder, { recursive: true });
  }

  /** Keeps it (false) unless git shows that nothing in it would be lost. */
  removeIfUnchanged(): boolean {
    const own = this.#git.in(this.path);
    const gitDirectory = own.ask('rev-parse', '--absolute-git-dir');
    const isUnchanged =
      gitDirectory !== undefined &&
      fs.readdirSync(gitDirectory).every((name) => PLAIN_STATE.has(name)) &&
      this.#hasNoCommits(own) &&
      own.ask(...STATUS) === '' &&
      this.#hasNoHiddenChanges(own, gitDirectory);
    if (!isUnchanged || this.#git.ask('worktree', 'remove', this.path) === undefined) return false;
    this.#git.ask('branch', '-D', this.#branch);
    return true;
  }

  /** A commit that was reset away is still in a reflog, which goes with its worktree or its branch. */
  #hasNoCommits(own: Git): boolean {
    const lists = [
      own.ask('rev-parse', 'HEAD', this.#branch),
      ...['HEAD', this.#branch].map((ref) => own.ask('reflog', 'show', '--format=%H', ref, '--')),
      own.ask('rev-parse', '--verify', '--quiet', 'ORIG_HEAD') ?? '',
      own.ask('for-each-ref', '--format=%(objectname)', 'refs/worktree', 'refs/bisect'),
    ];
    return lists.every((list) => list?.split('\n').every((commit) => commit === '' || commit === this.#base));
  }

  /** Git does not look at a file that is marked `skip-worktree` or `assume-unchanged`, or into an unused submodule. */
  #hasNoHiddenChanges(own: Git, gitDirectory: string): boolean {
    const index = path.join(gitDirectory, 'unmarked-index');
    const unmarked = new Git({ ...this.#env, GIT_INDEX_FILE: index }, this.path, CHECKOUT_TIMEOUT_MS);
    const settings = ['core.sparseCheckout', 'core.ignoreStat', 'core.fsmonitor'].flatMap((name) => [
      '-c',
      `${name}=false`,
    ]);
    try {
      if (unmarked.ask(...settings, 'read-tree', 'HEAD') === undefined) return false;
      // A sparse checkout lacks files, and that loses nothing.
      const changes = unmarked.ask(...settings, ...STATUS)?.split('\n');
      if (!changes?.every((line) => line === '' || line.startsWith(' D'))) return false;
    } finally {
      fs.rmSync(index, { force: true });
    }
    const entries = own.ask('ls-files', '--stage', '-z')?.split('\0');
    const submodules = entries?.flatMap((entry) => /^160000 [^\t]*\t(.*)/s.exec(entry)?.[1] ?? []);
    const isEmpty = (folder: string): boolean => !fs.existsSync(folder) || fs.readdirSync(folder).length === 0;
    return submodules?.every((name) => isEmpty(path.join(this.path, name))) ?? false;
  }
}
