import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Environment } from '@crewline/home';
import { BusError } from '@crewline/protocol/wire';
import { commonDirectoryOf, type WorkingTree } from './git-files.ts';
import { Git, withoutGitVariables } from './git.ts';
import { parseStatus, type Status } from './status.ts';

const DEFAULT_TIMEOUT_MS = 20_000;

/** Well within every system's limit on a command line. */
const PATHS_AT_ONCE = 200;

// To look into a submodule, git would run with that repository's config.
const STATUS = 'status --porcelain=v2 -z --no-renames --untracked-files=all --ignore-submodules=all'.split(' ');

/**
 * Asks git about a worktree on an agent's behalf. It writes nothing there, not even the index's cache of times. This
 * runs outside the agent's sandbox, and the agent can write the repository's config, so git is kept from running any
 * program that a config names.
 */
export class GitReader {
  readonly tree: WorkingTree;
  readonly #env: Environment;
  readonly #timeoutMs: number;
  #settings: Map<string, string> | undefined;

  constructor(tree: WorkingTree, env: Environment, timeoutMs = DEFAULT_TIMEOUT_MS) {
    this.tree = tree;
    this.#timeoutMs = timeoutMs;
    this.#env = {
      ...withoutGitVariables(env),
      GIT_DIR: tree.gitDirectory,
      GIT_WORK_TREE: tree.root,
      // Writing the index would run a hook.
      GIT_OPTIONAL_LOCKS: '0',
      // A partial clone would fetch a missing object, through a command that its config chooses.
      GIT_ALLOW_PROTOCOL: 'none',
      LC_ALL: 'C',
    };
  }

  /** The git directory that all of its repository's worktrees share. */
  get repository(): string {
    return commonDirectoryOf(this.tree.gitDirectory);
  }

  /** For this package's other modules, which get the same protection from it. */
  get safeGit(): Git {
    return this.#git();
  }

  /** By its name in lower case. */
  setting(key: string): string | undefined {
    return this.#allSettings().get(key);
  }

  status(): Status {
    return parseStatus(this.#git().run(...STATUS, '--branch', '--no-ahead-behind'));
  }

  /** The changed and the ignored files that pathspecs match, as typed in a folder. Undefined if git refuses them. */
  matching(pathspecs: string[], folder: string, withIgnored: boolean): Set<string> | undefined {
    const output = this.#git(folder).ask(...STATUS, ...(withIgnored ? ['--ignored'] : []), '--', ...pathspecs);
    return output === undefined ? undefined : new Set(parseStatus(output).entries.map((entry) => entry.path));
  }

  /** Undefined if the name stands for no commit. */
  commitOf(name: string): string | undefined {
    return this.#git().ask('rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`);
  }

  /** Undefined if one of the two is gone. */
  pathsChangedBetween(one: string, other: string): string[] | undefined {
    return this.#git().ask('diff-tree', '-r', '-z', '--name-only', '--no-renames', one, other)?.split('\0');
  }

  /** The blob of each of these paths that a commit or a tree has. Undefined if the name stands for neither. */
  blobsIn(tree: string, paths: string[]): Map<string, string> | undefined {
    const blobs = new Map<string, string>();
    for (let start = 0; start < paths.length; start += PATHS_AT_ONCE) {
      const some = paths.slice(start, start + PATHS_AT_ONCE);
      const listing = this.#git().ask('--literal-pathspecs', 'ls-tree', '-z', '--end-of-options', tree, ...some);
      if (listing === undefined) return undefined;
      for (const [, blob = '', file = ''] of listing.matchAll(/\d+ \w+ (\w+)\t([^\0]+)/g)) blobs.set(file, blob);
    }
    return blobs;
  }

  sizeOf(blob: string): number {
    return Number(this.#git().run('cat-file', '-s', blob));
  }

  readBlob(blob: string): Buffer {
    const { stdout, failure } = this.#git().exchange(['cat-file', 'blob', blob]);
    if (failure === undefined) return stdout;
    throw new BusError('git_failed', `Git cannot read the object ${blob} (${failure}). Run: git fsck`);
  }

  /** Those of these paths that git ignores. */
  ignoredAmong(paths: string[]): string[] {
    if (paths.length === 0) return [];
    const input = paths.map((file) => `./${file}\0`).join('');
    const { stdout } = this.#git().exchange(['check-ignore', '-z', '--stdin'], input);
    return stdout
      .toString()
      .split('\0')
      .flatMap((file) => file.slice('./'.length) || []);
  }

  /** The files and folders, as absolute paths, that `git clean` would remove. Undefined if that cannot be told. */
  wouldClean(args: string[], folder: string): string[] | undefined {
    const listing = this.#git(folder).ask('-c', 'core.quotePath=false', 'clean', '--dry-run', ...args);
    const names = listing?.split('\n').flatMap((line) => /^Would remove (.+)/.exec(line)?.[1] ?? []);
    return names?.some((name) => name.startsWith('"')) ? undefined : names?.map((name) => path.resolve(folder, name));
  }

  /** Newest first, as `stash@{N}` counts them. */
  stashes(): { commit: string; at: number }[] {
    const listing = this.#git().ask('rev-list', '--walk-reflogs', '--timestamp', 'refs/stash', '--') ?? '';
    return Array.from(listing.matchAll(/^(\d+) (\w+)$/gm), ([, seconds, commit = '']) => ({
      commit,
      at: Number(seconds) * 1000,
    }));
  }

  /** The other commit may be in another clone. */
  mergeBase(own: string, other: { commit: string; tree: WorkingTree }): string | undefined {
    const objects = JSON.stringify(path.join(commonDirectoryOf(other.tree.gitDirectory), 'objects'));
    return this.#git(this.tree.root, { GIT_ALTERNATE_OBJECT_DIRECTORIES: objects }).ask(
      'merge-base',
      own,
      other.commit,
    );
  }

  /** Merges two versions of a file in a temporary folder. Two that are not text never merge. */
  mergesCleanly(base: Uint8Array, one: Uint8Array, other: Uint8Array): boolean {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'crewline-merge-'));
    try {
      const files = [one, base, other].map((content, index) => {
        fs.writeFileSync(path.join(folder, String(index)), content);
        return path.join(folder, String(index));
      });
      return this.#git().exchange(['merge-file', '--quiet', ...files]).status === 0;
    } finally {
      fs.rmSync(folder, { recursive: true, force: true });
    }
  }

  #allSettings(): Map<string, string> {
    if (this.#settings) return this.#settings;
    const listing = new Git(this.#env, this.tree.root, this.#timeoutMs).run('config', '--list', '-z');
    const pairs = listing.split('\0').map((item): [string, string] => {
      const [key = '', ...value] = item.split('\n');
      return [key, value.length > 0 ? value.join('\n') : 'true'];
    });
    return (this.#settings = new Map(pairs));
  }

  #git(folder = this.tree.root, more: Environment = {}): Git {
    const filters = [...this.#allSettings().keys()].filter((key) => key.startsWith('filter.'));
    // A name that is not UTF-8 was not read as git has it, and blanking it would miss.
    if (filters.some((key) => /[=\ufffd]/.test(key))) {
      throw new BusError(
        'git_failed',
        `A filter in git's config has "=" or invalid UTF-8 in its name, and cannot be switched off. Rename it.`,
      );
    }
    // An empty value is no command, and also reads as false.
    const blanked = ['core.fsmonitor', ...filters].map((key) => `${key}=`);
    blanked.push('core.hooksPath=/dev/null');
    return new Git({ ...this.#env, ...more }, folder, this.#timeoutMs, blanked);
  }
}
