import fs from 'node:fs';
import path from 'node:path';
import { readBranch } from './read-repository.ts';
import type { GitReader } from './git-reader.ts';

export type Operation = 'merge' | 'rebase' | 'cherry-pick' | 'revert';

const OPERATIONS: [file: string, Operation][] = [
  ['rebase-merge', 'rebase'],
  ['rebase-apply', 'rebase'],
  ['MERGE_HEAD', 'merge'],
  ['CHERRY_PICK_HEAD', 'cherry-pick'],
  ['REVERT_HEAD', 'revert'],
];

/** No driver that a config names may produce or convert a diff. */
const PLAIN_DIFF = ['--patch', '--find-renames', '--no-ext-diff', '--no-textconv', '--ignore-submodules=dirty'];

/** Questions about a repository's commits and branches, asked as safely as its reader's are. */
export class History {
  readonly #reader: GitReader;

  constructor(reader: GitReader) {
    this.#reader = reader;
  }

  tipOf(branch: string): string | undefined {
    return this.#reader.commitOf(`refs/heads/${branch}`);
  }

  has(commit: string): boolean {
    return this.#reader.commitOf(commit) !== undefined;
  }

  /** A commit contains itself. */
  contains(commit: string, earlier: string): boolean {
    return this.#reader.safeGit.ask('merge-base', '--is-ancestor', earlier, commit) !== undefined;
  }

  /** The branch that the remote calls its default, or else the one with a usual name, or else the first checkout's. */
  mainBranch(): string | undefined {
    const remote = this.#reader.safeGit.ask('symbolic-ref', '--quiet', 'refs/remotes/origin/HEAD');
    const names = [
      remote?.replace('refs/remotes/origin/', ''),
      'main',
      'master',
      'trunk',
      readBranch(this.#reader.repository),
    ];
    return names.find((name) => name !== undefined && this.tipOf(name) !== undefined);
  }

  /** The commits that `head` has and none of the others do, merges left out. */
  countOwn(head: string, others: string[]): number {
    return Number(this.#reader.safeGit.run('rev-list', '--count', '--no-merges', head, '--not', ...others, '--'));
  }

  /** The latest commit that `head` shares with any of the others. */
  lastShared(head: string, others: string[]): string | undefined {
    return others.length === 0 ? undefined : this.#reader.safeGit.ask('merge-base', head, ...others);
  }

  /** The merge on a branch's own line that brought in exactly this commit. */
  mergeOf(commit: string, tip: string): string | undefined {
    const merges = this.#reader.safeGit.run(
      'rev-list',
      '--first-parent',
      '--merges',
      '--parents',
      tip,
      '--not',
      commit,
      '--',
    );
    const rows = merges.split('\n').map((line) => line.split(' '));
    return rows.find(([, , second]) => second === commit)?.[0];
  }

  /** Without `to`, up to the tracked files as they are on disk. Without `from`, from nothing. */
  diff(from: string | undefined, to: string | undefined): string {
    const git = this.#reader.safeGit;
    const start = from ?? git.run('hash-object', '-t', 'tree', '/dev/null');
    const command = to === undefined ? ['diff-index', ...PLAIN_DIFF, start] : ['diff-tree', ...PLAIN_DIFF, start, to];
    const diff = git.run('-c', 'core.quotePath=false', ...command, '--');
    return diff === '' ? diff : `${diff}\n`;
  }

  /** What its worktree is in the middle of. */
  unfinished(): Operation | undefined {
    return OPERATIONS.find(([file]) => fs.existsSync(path.join(this.#reader.tree.gitDirectory, file)))?.[1];
  }
}
