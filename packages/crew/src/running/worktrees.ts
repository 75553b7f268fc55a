import fs from 'node:fs';
import path from 'node:path';
import { Git } from '@crewline/identity';
import type { CrewPlan } from './plan-crew.ts';

/** A member's own checkout of the repository, on a branch of its own from the present commit. */
export class Worktree {
  readonly path: string;
  /** What the crew's working folder is in this checkout. */
  readonly workFolder: string;
  readonly #git: Git;
  readonly #branch: string;
  readonly #base: string;

  constructor({ env, workFolder }: CrewPlan, folder: string, branch: string) {
    this.path = folder;
    this.#git = new Git(env, workFolder);
    this.#branch = branch;
    this.#base = this.#git.run('rev-parse', 'HEAD');
    this.workFolder = path.resolve(folder, this.#git.run('rev-parse', '--show-prefix'));
    this.#git.run('worktree', 'add', '--quiet', '-b', branch, folder, this.#base);
    fs.mkdirSync(this.workFolder, { recursive: true });
  }

  /** Keeps it (false) if it has changes, ignored files or commits, or if git cannot tell. */
  removeIfUnchanged(): boolean {
    const own = this.#git.in(this.path);
    const isUnchanged =
      own.ask('status', '--porcelain', '--untracked-files=normal', '--ignored') === '' &&
      own.ask('rev-parse', 'HEAD', this.#branch) === `${this.#base}\n${this.#base}`;
    if (!isUnchanged || this.#git.ask('worktree', 'remove', this.path) === undefined) return false;
    this.#git.ask('branch', '-D', this.#branch);
    return true;
  }
}
