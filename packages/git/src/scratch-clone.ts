import type { Environment } from '@crewline/home';
import { BusError } from '@crewline/protocol/wire';
import type { GitReader } from './git-reader.ts';
import { Git, withoutGitVariables } from './git.ts';

/** Checking out a large repository takes minutes. */
const TIMEOUT_MS = 15 * 60_000;

/**
 * A checkout to merge and to run things in. It is a repository of its own that borrows the objects of another, so it
 * takes none of the config, hooks or drivers that an agent could have put there, and a kill leaves no trace there.
 */
export class ScratchClone {
  readonly folder: string;
  readonly #source: GitReader;
  readonly #git: Git;

  constructor(source: GitReader, folder: string, given: Environment) {
    const env = withoutGitVariables(given);
    const settings = [
      ...['core.hooksPath=/dev/null', 'core.fsmonitor=', 'commit.gpgSign=false', 'rerere.enabled=false', 'gc.auto=0'],
      `user.name=${source.setting('user.name') ?? 'Crewline'}`,
      `user.email=${source.setting('user.email') ?? 'crewline@localhost'}`,
    ];
    this.folder = folder;
    this.#source = source;
    this.#git = new Git(env, folder, TIMEOUT_MS, settings);
    this.#git
      .in('/')
      .run('clone', '--quiet', '--shared', '--no-checkout', '--template=', '--', source.repository, folder);
    // Nothing that runs here can then push into the person's repository by habit.
    this.#git.run('config', 'remote.origin.pushurl', '/dev/null');
  }

  checkOut(commit: string): void {
    this.#git.run('checkout', '--quiet', '--force', '--detach', commit);
  }

  /** Makes one merge commit on what is checked out, and copies it to the source. A conflict leaves nothing behind. */
  merge(commit: string, message: string): { commit: string } | { conflicts: string[] } {
    const before = this.#git.run('rev-parse', 'HEAD');
    const options = [
      '--no-ff',
      '--no-edit',
      '--no-log',
      '--no-verify-signatures',
      '--cleanup=whitespace',
      '-m',
      message,
    ];
    const { failure } = this.#git.exchange(['merge', ...options, commit]);
    if (failure === undefined) return { commit: this.#copyBack(before, commit) };

    const conflicts = this.#git.run('diff', '--name-only', '--diff-filter=U', '-z').split('\0').filter(Boolean);
    if (conflicts.length === 0) throw new BusError('git_failed', `The merge of ${commit} failed (${failure}).`);
    this.checkOut(before);
    return { conflicts };
  }

  /** As a pack, since a fetch would run what the source's config names. */
  #copyBack(...parents: string[]): string {
    const merge = this.#git.run('rev-parse', 'HEAD');
    const revisions = [merge, ...parents.map((parent) => `^${parent}`), ''].join('\n');
    const packed = this.#git.exchange(['pack-objects', '--quiet', '--revs', '--stdout'], revisions);
    const failure = packed.failure ?? this.#source.safeGit.exchange(['unpack-objects', '-q'], packed.stdout).failure;
    if (failure !== undefined)
      throw new BusError('git_failed', `The merge could not be copied into the repository (${failure}).`);
    return merge;
  }
}
