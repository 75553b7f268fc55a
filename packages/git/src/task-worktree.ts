import fs from 'node:fs';
import path from 'node:path';
import type { Environment } from '@crewline/home';
import { BusError } from '@crewline/protocol/wire';
import { findWorkingTree, type WorkingTree } from './git-files.ts';
import { GitReader } from './git-reader.ts';
import { Git, withoutGitVariables } from './git.ts';
import { History } from './history.ts';

const TIMEOUT_MS = 15 * 60_000;

/**
 * Git that may write. The person's own filters still run, as Git LFS needs. Hooks do not, and nor does a filter or a
 * merge driver from the repository's config, which an agent could have set.
 */
function writingGit(reader: GitReader, env: Environment, keepsRequired: boolean): Git {
  const listing = reader.safeGit.run('config', '--list', '-z', '--show-scope', '--name-only').split('\0');
  const local = listing.filter((_, at) => at % 2 === 1 && /^(local|worktree)$/.test(listing[at - 1] ?? ''));
  // A required filter that is switched off stops a commit, where it might otherwise store a secret unencrypted.
  const blanked = local.filter(
    (key) => /^(filter\.|lfs\.(extension|customtransfer)\.)/.test(key) && !(keepsRequired && key.endsWith('.required')),
  );
  const drivers = local.filter((key) => /^merge\..*\.driver$/.test(key));
  if ([...blanked, ...drivers].some((key) => /[=\ufffd]/.test(key)))
    throw new BusError(
      'git_failed',
      `A driver in git's config has "=" or invalid UTF-8 in its name, and cannot be switched off. Rename it.`,
    );
  const { root, gitDirectory } = reader.tree;
  return new Git(
    { ...withoutGitVariables(env), GIT_DIR: gitDirectory, GIT_WORK_TREE: root, GIT_ALLOW_PROTOCOL: 'none' },
    root,
    TIMEOUT_MS,
    [
      ...['core.hooksPath=/dev/null', 'core.fsmonitor=', 'commit.gpgSign=false', 'gc.auto=0', 'maintenance.auto=false'],
      ...[
        'merge.verifySignatures=false',
        'submodule.recurse=false',
        'diff.ignoreSubmodules=dirty',
        'commit.verbose=false',
      ],
      `user.name=${reader.setting('user.name') ?? 'Crewline'}`,
      `user.email=${reader.setting('user.email') ?? 'crewline@localhost'}`,
      ...blanked.map((key) => `${key}=`),
      ...drivers.map((key) => `${key}=git merge-file %A %O %B`),
    ],
  );
}

/** A linked worktree that Crewline makes for one agent, and commits and merges in on that agent's behalf. */
export class TaskWorktree {
  readonly tree: WorkingTree;
  readonly #env: Environment;

  /** Its own `.git` file is the agent's to write, so the git directory is given and never read from there. */
  constructor(tree: WorkingTree, env: Environment) {
    this.tree = tree;
    this.#env = env;
  }

  /** On a new branch of about this name, or detached without one. */
  static add(
    source: GitReader,
    env: Environment,
    { folder, commit, branch }: { folder: string; commit: string; branch?: string },
  ): TaskWorktree {
    const history = new History(source);
    let name = branch;
    for (let number = 2; name !== undefined && history.tipOf(name) !== undefined; number++)
      name = `${branch ?? ''}-${number}`;
    const head = name === undefined ? ['--detach'] : ['--no-track', '-b', name];
    // The force takes the place of a worktree that a killed process had half made.
    writingGit(source, env, false).run(
      'worktree',
      'add',
      '--quiet',
      '--force',
      '--force',
      ...head,
      '--',
      folder,
      commit,
    );
    const tree = findWorkingTree(folder);
    if (tree) return new TaskWorktree(tree, env);
    throw new BusError('git_failed', `Git made no worktree in ${folder}.`);
  }

  get #reader(): GitReader {
    return new GitReader(this.tree, this.#env);
  }

  checkOut(commit: string): void {
    writingGit(this.#reader, this.#env, false).run('checkout', '--quiet', '--force', '--detach', commit);
  }

  /** Gives the files that are left with conflicts. It does nothing while the worktree has changes. */
  merge(commit: string): string[] {
    const reader = this.#reader;
    const history = new History(reader);
    const git = writingGit(reader, this.#env, false);
    if (!history.unfinished() && !history.contains('HEAD', commit) && reader.status().entries.length === 0)
      git.exchange([
        'merge',
        '--quiet',
        '--ff',
        '--no-edit',
        '--no-autostash',
        '--no-verify-signatures',
        '--no-gpg-sign',
        commit,
      ]);
    return this.#unmerged();
  }

  /** Commits everything, which also finishes a merge. It does nothing while a file has conflict markers. */
  commitAll(message: string): void {
    const reader = this.#reader;
    const operation = new History(reader).unfinished();
    const hasMarkers = (file: string): boolean => {
      const whole = path.join(this.tree.root, file);
      return (
        fs.lstatSync(whole, { throwIfNoEntry: false })?.isFile() === true &&
        /^(<{7}|>{7}) /m.test(fs.readFileSync(whole, 'latin1'))
      );
    };
    const { entries } = reader.status();
    if (operation ? operation !== 'merge' || this.#unmerged().some(hasMarkers) : entries.length === 0) return;
    const git = writingGit(reader, this.#env, true);
    // Naming the files keeps git out of submodules, each of which has a config of its own.
    const { failure } = git.exchange(
      ['update-index', '--add', '--remove', '--replace', '-z', '--stdin'],
      entries.map((entry) => `${entry.path}\0`).join(''),
    );
    if (failure !== undefined) throw new BusError('git_failed', `The work could not be staged (${failure}).`);
    if (operation || git.ask('diff-index', '--cached', '--quiet', 'HEAD') === undefined)
      git.run(
        'commit',
        '--quiet',
        '--no-verify',
        '--no-status',
        '--no-gpg-sign',
        '--cleanup=whitespace',
        '-m',
        message,
      );
  }

  /** With its ignored files, and with the branch that was made for it. */
  remove(branch: string | undefined): void {
    const { repository } = this.#reader;
    fs.rmSync(this.tree.root, { recursive: true, force: true, maxRetries: 3 });
    fs.rmSync(this.tree.gitDirectory, { recursive: true, force: true });
    if (branch !== undefined)
      new Git(withoutGitVariables(this.#env), repository, TIMEOUT_MS, ['core.hooksPath=/dev/null']).ask(
        '--git-dir=.',
        'update-ref',
        '--no-deref',
        '-d',
        `refs/heads/${branch}`,
      );
  }

  #unmerged(): string[] {
    const listing = this.#reader.safeGit.run('ls-files', '-z', '--unmerged');
    return [...new Set(Array.from(listing.matchAll(/\t([^\0]+)/g), ([, file = '']) => file))];
  }
}
