import fs from 'node:fs';
import path from 'node:path';
import type { Environment } from '@crewline/home';
import { Git } from './git.ts';

/** A repository, as seen from one folder in it. */
export class Repository {
  readonly #env: Environment;
  readonly #folder: string;
  readonly #git: Git;

  constructor(env: Environment, folder = '.') {
    this.#env = env;
    this.#folder = folder;
    this.#git = new Git(env, folder);
  }

  in(folder: string): Repository {
    return new Repository(this.#env, folder);
  }

  /** The root of the worktree around the folder. It throws outside one. */
  worktree(): string {
    return this.#git.worktree();
  }

  /** The roots of those that still exist. */
  worktrees(): string[] {
    return this.#git
      .run('worktree', 'list', '--porcelain')
      .split('\n')
      .flatMap((line) => /^worktree (.+)/.exec(line)?.[1] ?? [])
      .filter((worktree) => this.#git.in(worktree).ask('rev-parse', '--is-inside-work-tree') === 'true');
  }

  /** The git directory that all its worktrees share. */
  commonDirectory(): string {
    return fs.realpathSync.native(path.resolve(this.#folder, this.#git.run('rev-parse', '--git-common-dir')));
  }

  hooksFolder(): string {
    return path.resolve(this.#folder, this.#git.run('rev-parse', '--git-path', 'hooks'));
  }

  /** Undefined before the first commit, and outside a repository. */
  head(): string | undefined {
    return this.#git.ask('rev-parse', '--verify', '--quiet', 'HEAD');
  }

  /** Files that git does not track are left out. */
  hasUncommittedChanges(): boolean {
    return this.#git.ask('status', '--porcelain', '--untracked-files=no') !== '';
  }

  isTracked(file: string): boolean {
    return this.#git.in(path.dirname(file)).ask('ls-files', '--error-unmatch', path.basename(file)) !== undefined;
  }

  isCommitted(file: string): boolean {
    return Boolean(this.#git.ask('ls-tree', 'HEAD', '--', file));
  }

  /** From the root of the worktree. A rename counts as a deletion and an addition, so both of its sides are listed. */
  stagedPaths(): string[] {
    const flags = ['--cached', '--name-only', '--no-renames', '--ignore-submodules=none', '-z'];
    return this.#git
      .run('-c', 'diff.relative=false', 'diff', ...flags)
      .split('\0')
      .filter((file) => file !== '')
      .map((file) => file.normalize('NFC'));
  }

  localSetting(key: string): string | undefined {
    return this.#git.ask('config', '--local', '--get', key);
  }

  setLocalSetting(key: string, value: string): void {
    this.#git.run('config', '--local', '--replace-all', key, value);
  }

  removeLocalSection(section: string): void {
    this.#git.run('config', '--local', '--remove-section', section);
  }
}
