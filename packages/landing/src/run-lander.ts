import fs from 'node:fs';
import path from 'node:path';
import { findWorkingTree, GitReader, History, isCheckedOut, type WorkingTree } from '@crewline/git';
import { shortHash } from '@crewline/helpers';
import { locateHome, type Environment } from '@crewline/home';
import { forgetEndedChecks, settingsOfProject } from '@crewline/identity';
import { BusError, isBusError, LANDING_REASONS, toBusError, type Bus } from '@crewline/protocol/wire';
import { machineId } from '@crewline/worktrees';
import { followQueue } from './follow-queue.ts';
import { landTask, type Landing, type Outcome, type Queue, type Waiting } from './land-task.ts';
import { takeLock, tryLock } from './lock.ts';

export type LandingResult = Outcome & { id: string };

export interface LandingSummary {
  landed: { id: string; commit: string | null; branch: string; checked: boolean }[];
  returned: { id: string; reason: string }[];
  /** These wait for the person, or for another task. */
  waiting: { id: string; reason: string }[];
}

export interface LanderOptions {
  bus: Pick<Bus, 'serveLanding' | 'landingQueue' | 'reportLanding'>;
  env: Environment;
  /** Any folder of the repository. */
  folder: string;
  /** Go on until the signal, and not only until nothing is left to try. */
  follows: boolean;
  signal: AbortSignal;
  onResult?: (result: LandingResult) => Promise<void>;
}

/** How often a follower looks whether what held a task up has changed. */
const RETRY_MS = 5000;

/** A check may fail for a cause outside git, such as a full disk. */
const RETRY_ANYWAY_MS = 30 * 60_000;

/** Lands the waiting tasks of a folder's project, one at a time. A signal ends it without an error. */
export async function runLander(options: LanderOptions): Promise<LandingSummary> {
  const tree = findWorkingTree(options.folder);
  if (!tree)
    throw new BusError('outside_project', "This folder is in no git worktree. Run this in the project's repository.");
  const lander = new Lander(options, tree);
  const queue = followQueue(options.bus, options.signal);
  try {
    for (;;) {
      const current = await queue.current();
      const next = current.tasks.find((task) => lander.isWorthTrying(task, current));
      if (next) {
        await lander.tryInTurn(next, queue.current);
        continue;
      }
      await lander.clearLeftovers();
      if (!options.follows) break;
      await queue.changeOr(RETRY_MS);
    }
  } catch (error) {
    if (!options.signal.aborted) throw error;
  } finally {
    await queue.close();
  }
  return lander.summary();
}

class Lander {
  readonly #options: LanderOptions;
  readonly #tree: WorkingTree;
  readonly #lock: string;
  readonly #scratch: string;
  readonly #results = new Map<string, LandingResult>();
  /** For each completion that has been tried, how things stood then. Null once it needs no other try. */
  readonly #tried = new Map<string, string | null>();
  readonly #baseChecks: Landing['baseChecks'] = new Map();

  constructor(options: LanderOptions, tree: WorkingTree) {
    this.#options = options;
    this.#tree = tree;
    const folder = path.join(locateHome(options.env).landing, shortHash(new GitReader(tree, options.env).repository));
    this.#lock = path.join(folder, 'lock');
    this.#scratch = path.join(folder, 'scratch');
  }

  /** A lander that was killed leaves its checkout behind, and its task may need no other turn that would remove it. */
  async clearLeftovers(): Promise<void> {
    forgetEndedChecks(this.#options.env);
    const release = fs.existsSync(this.#scratch) ? tryLock(this.#lock) : undefined;
    if (release) await this.#endTurn(release);
  }

  #endTurn(release: () => void): Promise<void> {
    return fs.promises.rm(this.#scratch, { recursive: true, force: true, maxRetries: 3 }).finally(release);
  }

  isWorthTrying(task: Waiting, queue: Queue): boolean {
    const tried = this.#tried.get(keyOf(task));
    return tried === undefined || (tried !== null && tried !== this.#circumstances(task, queue));
  }

  async tryInTurn(wanted: Waiting, latest: () => Promise<Queue>): Promise<void> {
    const { env, signal, onResult } = this.#options;
    const git = new GitReader(this.#tree, env);
    const release = await takeLock(this.#lock, signal);
    try {
      // Another lander may have dealt with it while this one waited.
      const queue = await latest();
      const task = queue.tasks.find((each) => keyOf(each) === keyOf(wanted));
      if (!task) return;
      const circumstances = this.#circumstances(task, queue);
      const outcome = await this.#land(git, task, queue);
      if (outcome === undefined) return;
      this.#tried.set(keyOf(task), outcome?.kind === 'waiting' ? circumstances : null);
      const last = this.#results.get(keyOf(task));
      if (outcome === null) this.#results.delete(keyOf(task));
      else this.#results.set(keyOf(task), { ...outcome, id: task.id });
      const isRepeat = last?.kind === 'waiting' && outcome?.kind === 'waiting' && last.obstacle === outcome.obstacle;
      if (outcome && !isRepeat) await onResult?.({ ...outcome, id: task.id });
    } finally {
      await this.#endTurn(release);
    }
  }

  /** Null if the task has moved on meanwhile, and undefined if it is to be tried again at once. */
  async #land(git: GitReader, task: Waiting, queue: Queue): Promise<Outcome | null | undefined> {
    const { bus, env, signal } = this.#options;
    const { id, submission } = task;
    const machine = `${machineId(locateHome(env))}-${shortHash(git.repository)}`;
    const landing: Landing = {
      git,
      env,
      scratch: this.#scratch,
      signal,
      settings: settingsOfProject(this.#tree.root, env),
      baseChecks: this.#baseChecks,
      async beforeMove(commit) {
        await bus.reportLanding({ id, submission, outcome: { kind: 'moving', commit, machine } });
      },
    };
    try {
      const isAnothers = task.move !== undefined && task.move.machine !== machine;
      const attempt = isAnothers ? Promise.resolve(begunElsewhere(id)) : landTask(landing, task, queue.unaccepted);
      const outcome = await attempt.catch((error: unknown): Outcome => {
        if (signal.aborted || (isBusError(error) && error.code !== 'git_failed')) throw error;
        return {
          kind: 'waiting',
          obstacle: 'failed',
          detail: error instanceof Error ? error.message : toBusError(error).message,
        };
      });
      if (outcome) await bus.reportLanding({ id, submission, outcome });
      return outcome;
    } catch (error) {
      if (isBusError(error, 'task_refused')) return null;
      throw error;
    }
  }

  /** Everything whose change could let a task through that is held up. */
  #circumstances({ head }: Waiting, { unaccepted }: Queue): string {
    const { env, follows } = this.#options;
    const git = new GitReader(this.#tree, env);
    const history = new History(git);
    const settings = settingsOfProject(this.#tree.root, env);
    const tips = [settings.landOn, history.mainBranch()].map((branch) => branch && history.tipOf(branch));
    const period = follows ? Math.floor(Date.now() / RETRY_ANYWAY_MS) : 0;
    return JSON.stringify([
      settings,
      tips,
      isCheckedOut(git, settings.landOn),
      head && history.has(head),
      unaccepted,
      period,
    ]);
  }

  summary(): LandingSummary {
    const summary: LandingSummary = { landed: [], returned: [], waiting: [] };
    for (const result of this.#results.values()) {
      const { id } = result;
      if (result.kind === 'landed')
        summary.landed.push({ id, commit: result.commit, branch: result.branch, checked: result.checked });
      else if (result.kind === 'returned') summary.returned.push({ id, reason: result.note });
      else summary.waiting.push({ id, reason: reasonOf(result) });
    }
    return summary;
  }
}

/** Only the lander that began a move can see whether its branch has moved, and it may be gone for good. */
function begunElsewhere(id: string): Outcome {
  const detail = `A lander in another clone began to move its branch, and has not said how that ended. Run "crewline land" there. If that clone is gone, run: crewline task update ${id} completed --skip-landing`;
  return { kind: 'waiting', obstacle: 'failed', detail };
}

/** A person's approval puts the same completion back in the queue. */
const keyOf = ({ id, submission, isApprovedByPerson }: Waiting): string => [id, submission, isApprovedByPerson].join();

export function reasonOf(outcome: Extract<Outcome, { kind: 'waiting' | 'needs_approval' }>): string {
  if (outcome.kind === 'waiting') return `It waits, since ${LANDING_REASONS[outcome.obstacle]}. ${outcome.detail}`;
  return `It waits for your approval, since it changes agents' rights: ${outcome.paths.map((file) => JSON.stringify(file)).join(', ')}`;
}
