import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { findWorkingTree, GitReader, History, readBranch, TaskWorktree } from '@crewline/git';
import { shortHash } from '@crewline/helpers';
import { DEFAULT_LAND_ON, locateHome } from '@crewline/home';
import { settingsOfProject } from '@crewline/identity';
import { failureText, keepUp, prepareCheckout } from '@crewline/landing';
import { BusError, isBusError, type Task, type TaskSummary } from '@crewline/protocol/wire';
import { readWorkerState, updateWorkerState, type WorkerState } from '@crewline/worktrees';
import type { Runner } from './launching.ts';

type Identity = Pick<TaskSummary, 'id' | 'created'>;

/** One agent's folder in the home: its state, its log and, if it has one, the worktree that was made for it. */
export class Workplace {
  readonly folder: string;
  readonly log: string;
  readonly #runner: Runner;

  /** A task has the same folder each time. Its id alone would not do, since another bus has that id too. */
  constructor(runner: Runner, task: Identity | undefined, isForReview = false) {
    const name = task
      ? `${task.id}${isForReview ? '-review' : ''}-${shortHash(task.created)}`
      : `agent-${randomBytes(4).toString('hex')}`;
    this.#runner = runner;
    this.folder = path.join(locateHome(runner.env).workers, name);
    this.log = path.join(this.folder, 'agent.log');
  }

  get state(): WorkerState {
    return readWorkerState(this.folder);
  }

  update(news: WorkerState): void {
    updateWorkerState(this.folder, news);
  }

  get worktree(): TaskWorktree | undefined {
    const { made } = this.state;
    return made && fs.existsSync(made.root) && fs.existsSync(made.gitDirectory)
      ? new TaskWorktree(made, this.#runner.env)
      : undefined;
  }

  /** Its files are there, but its repository has been moved or cloned anew. */
  get #hasOrphan(): boolean {
    const { made } = this.state;
    return made !== undefined && fs.existsSync(made.root) && !fs.existsSync(made.gitDirectory);
  }

  get #source(): GitReader {
    const { folder, env } = this.#runner;
    const tree = findWorkingTree(folder);
    if (tree) return new GitReader(tree, env);
    throw new BusError('cannot_start', `A worktree needs a git repository, and ${folder} is in none.`);
  }

  /** Work that lands starts from the landing branch, and any other from the person's own commit. */
  makeWorktree({ branch, lands }: { branch: string | undefined; lands: boolean }): TaskWorktree {
    const existing = this.worktree;
    if (existing) return existing;
    const { env, folder: from } = this.#runner;
    const source = this.#source;
    const commit = lands ? keepUp(source, settingsOfProject(from, env).landOn) : source.commitOf('HEAD');
    if (commit === undefined) throw new BusError('cannot_start', 'A worktree needs a commit to start from. Make one.');
    const folder = path.join(this.folder, path.basename(source.tree.root));
    if (branch !== undefined && this.#hasOrphan)
      throw new BusError(
        'cannot_start',
        `Git no longer knows the worktree ${folder}, which may hold work. Move it elsewhere, and run this again.`,
      );
    fs.rmSync(folder, { recursive: true, force: true });
    fs.mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    const worktree = TaskWorktree.add(source, env, { folder, commit, branch });
    this.update({
      made: { ...worktree.tree, branch: readBranch(worktree.tree.gitDirectory) },
    });
    return worktree;
  }

  /** Makes a new worktree ready to build, once. Gives what went wrong, if anything did. */
  async prepare(port: number, signal: AbortSignal): Promise<string | undefined> {
    const { made } = this.state;
    if (!made || made.isPrepared) return undefined;
    const { env, folder } = this.#runner;
    const failure = await prepareCheckout({
      source: this.#source,
      settings: settingsOfProject(folder, env),
      env: { ...env, CREWLINE_PORT: String(port) },
      folder: made.root,
      log: path.join(this.folder, 'setup.log'),
      signal,
    });
    if (!failure) this.update({ made: { ...made, isPrepared: true } });
    return failure && failureText(failure);
  }

  /** After a task has been sent back or reopened, brings in what has landed, as a worker may not. Gives how many files conflict. */
  catchUp({ land, reworks }: TaskSummary): number | undefined {
    const { worktree } = this;
    if (!worktree || !land || reworks === this.state.mergedAtRework) return undefined;
    const { env, folder } = this.#runner;
    const { landOn } = settingsOfProject(folder, env);
    const history = new History(this.#source);
    const branches = [landOn, landOn === DEFAULT_LAND_ON ? history.mainBranch() : undefined];
    const tips = branches.flatMap((branch) => (branch && history.tipOf(branch)) ?? []);
    this.update({ mergedAtRework: reworks });
    return tips.map((tip) => worktree.merge(tip).length).at(-1);
  }

  removeWorktree(): void {
    this.worktree?.remove(this.state.made?.branch);
    this.update({ made: undefined });
  }

  /** Whether it has anything that is not in the commit with which its task was completed. */
  holdsMoreThan({ git }: Task): boolean {
    const { worktree } = this;
    if (!worktree) return this.#hasOrphan;
    const { env, folder } = this.#runner;
    const { branch } = this.state.made ?? {};
    try {
      const reader = new GitReader(worktree.tree, env);
      const history = new History(reader);
      const tips = ['HEAD', (branch && history.tipOf(branch)) ?? 'HEAD'];
      const accepted = [git?.head, history.tipOf(settingsOfProject(folder, env).landOn)];
      const isAccepted = (tip: string): boolean => accepted.some((commit) => commit && history.contains(commit, tip));
      return reader.status().entries.length > 0 || !tips.every(isAccepted);
    } catch (error) {
      // What git cannot read may be work.
      if (isBusError(error, 'git_failed')) return true;
      throw error;
    }
  }

  remove(): void {
    this.worktree?.remove(this.state.made?.branch);
    fs.rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Removes the folders of a task that has landed, unless its worktree holds more than that. Gives the one that is kept. */
export function clearUpAfter(runner: Runner, task: Task): string | undefined {
  if (!task.landed) return undefined;
  new Workplace(runner, task, true).remove();
  const place = new Workplace(runner, task);
  if (place.holdsMoreThan(task)) return place.state.made?.root;
  place.remove();
  return undefined;
}

/**
 * A runner that was killed as a task landed has left that task's folders, and no later one takes the task. Gives the
 * worktrees that are kept, by their task's id.
 */
export async function removeLandedWorkplaces(runner: Runner): Promise<Map<string, string>> {
  const kept = new Map<string, string>();
  const { workers } = locateHome(runner.env);
  const folders = fs.existsSync(workers)
    ? fs.readdirSync(workers, { withFileTypes: true }).filter((entry) => entry.isDirectory())
    : [];
  for (const id of new Set(folders.flatMap(({ name }) => readWorkerState(path.join(workers, name)).task ?? []))) {
    // It may be of another bus, or pruned.
    const found = await runner.bus.task({ id }).catch(() => undefined);
    const worktree = found && clearUpAfter(runner, found.task);
    if (worktree !== undefined) kept.set(id, worktree);
  }
  return kept;
}
