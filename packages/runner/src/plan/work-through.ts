import { EventEmitter, once } from 'node:events';
import path from 'node:path';
import { runProcess, type Run } from '@crewline/harness/launch';
import { locateHome } from '@crewline/home';
import { settingsOfProject } from '@crewline/identity';
import {
  BusError,
  isBusError,
  isEvent,
  isFinalStatus,
  isSubmittedStatus,
  RUN_REVIEWERS,
  type JournalEntry,
  type Need,
  type Stall,
  type TaskSummary,
} from '@crewline/protocol/wire';
import type { Runner } from '../agent/launching.ts';
import { tailOf } from '../agent/logs.ts';
import { isLong } from '../agent/long-stall.ts';
import { Worker, type Policy, type WorkerOrder } from '../agent/worker.ts';
import { clearUpAfter, Workplace } from '../agent/workplace.ts';
import { isResumable } from './preflight.ts';
import { createSlots } from './slots.ts';

export interface PlanOrder {
  /** The only tasks that it takes. */
  ids: string[];
  harnesses: string[];
  workers: number;
  isReviewed: boolean;
  /** The command line of `crewline land --follow`. */
  lander: string[];
  signal: AbortSignal;
  onEvent: (entry: JournalEntry) => void;
}

export type PlanEnding = 'finished' | 'stuck' | 'stopped';

/** How long a harness is passed over after a limit whose end is not known. */
const ASSUMED_LIMIT_MS = 10 * 60_000;

/** Nothing announces the end of a limit. */
const LOOK_AGAIN_MS = 5000;
const MAX_LANDER_STARTS = 5;

/** Each new worker has new turns, so one that always gives its task back would be started all night. */
const MAX_GIVEN_BACK = 3;
const PRIORITY_ORDER = ['urgent', 'normal', 'low'];

/** Keeps workers on these tasks and lands their work, until nothing can progress or the signal comes. */
export function workThrough(runner: Runner, order: PlanOrder): Promise<PlanEnding> {
  return new PlanRun(runner, order).run();
}

interface Assignment {
  worker?: Worker;
  reviewer?: Worker;
  ended: Promise<void>;
}

class PlanRun {
  readonly #runner: Runner;
  readonly #order: PlanOrder;
  readonly #ids: Set<string>;
  /** Its own, and those of others that its own wait for. */
  readonly #tasks = new Map<string, TaskSummary>();
  readonly #assignments = new Map<string, Assignment>();
  /** Those whose agent the person has stopped, and those that could not be started. */
  readonly #setAside = new Set<string>();
  readonly #givenBack = new Map<string, number>();
  readonly #limitedUntil = new Map<string, number>();
  readonly #news = new EventEmitter();
  readonly #closing = new AbortController();
  readonly #admit: NonNullable<Policy['admit']>;
  #hasNews = false;
  #started = 0;
  #failure: { error: unknown } | undefined;

  constructor(runner: Runner, order: PlanOrder) {
    this.#runner = runner;
    this.#order = order;
    this.#ids = new Set(order.ids);
    this.#admit = createSlots(order.workers);
  }

  async run(): Promise<PlanEnding> {
    const { signal } = this.#order;
    const { position } = await this.#runner.bus.journal({});
    await this.#readTasks();
    const background = [this.#follow(position), this.#keepLander()].map((work) =>
      work.catch((error: unknown) => this.#fail(error)),
    );
    try {
      for (;;) {
        this.#hasNews = false;
        if (this.#failure) throw this.#failure.error;
        if (signal.aborted) return 'stopped';
        this.#startWorkers();
        if (!(await this.#canProgress()))
          return [...this.#tasks.values()].every(({ status }) => status === 'completed') ? 'finished' : 'stuck';
        await this.#nextNews();
      }
    } finally {
      this.#closing.abort();
      for (const { worker, reviewer } of this.#assignments.values())
        for (const each of [worker, reviewer]) each?.stop();
      await Promise.all([...background, ...[...this.#assignments.values()].map(({ ended }) => ended)]);
      // Work may have landed while no run was there to clear up after it.
      for (const id of this.#order.ids) clearUpAfter(this.#runner, (await this.#runner.bus.task({ id })).task);
    }
  }

  #notify(): void {
    this.#hasNews = true;
    this.#news.emit('news');
  }

  #fail(error: unknown): void {
    this.#failure ??= { error };
    this.#notify();
  }

  async #nextNews(): Promise<void> {
    const timer = setTimeout(() => this.#notify(), LOOK_AGAIN_MS);
    if (!this.#hasNews) await once(this.#news, 'news', { signal: this.#order.signal }).catch(() => undefined);
    clearTimeout(timer);
  }

  async #readTasks(): Promise<void> {
    const { bus } = this.#runner;
    const awaited = new Set<string>();
    for (const id of this.#ids) {
      const { task } = await bus.task({ id });
      // The bus marks a task as ready a moment after its last prerequisite is completed, and that must not end the run.
      this.#tasks.set(id, { ...task, ready: task.status === 'open' && task.waitsOn.length === 0 });
      for (const first of task.waitsOn) if (!this.#ids.has(first)) awaited.add(first);
    }
    for (const id of this.#tasks.keys()) if (!this.#ids.has(id) && !awaited.has(id)) this.#tasks.delete(id);
    for (const id of awaited) {
      // It may be in a project that this person cannot see.
      const found = await bus.task({ id }).catch(() => undefined);
      if (found) this.#tasks.set(id, found.task);
    }
  }

  async #follow(after: number): Promise<void> {
    for await (const entry of this.#runner.bus.events({ after }, { signal: this.#closing.signal })) {
      const task = isEvent(entry, 'task') ? this.#tasks.get(entry.task) : undefined;
      if (task && isEvent(entry, 'task')) {
        const { status, ready, holder, target } = entry;
        this.#tasks.set(task.id, { ...task, status, ready, holder, target });
      }
      const isOurs =
        isEvent(entry, 'agent') && [...this.#assignments.values()].some(({ worker }) => worker?.alias === entry.alias);
      if (!task && !isOurs) continue;
      this.#order.onEvent(entry);
      this.#notify();
    }
  }

  /** A process of its own, since git holds up the one that runs it. */
  async #keepLander(): Promise<void> {
    const { env, folder } = this.#runner;
    const { signal } = this.#closing;
    const log = path.join(locateHome(env).landing, 'lander.log');
    let lander: Run | undefined;
    signal.addEventListener('abort', () => void lander?.stop());
    for (let starts = 0; !signal.aborted; starts++) {
      if (starts >= MAX_LANDER_STARTS)
        throw new BusError(
          'cannot_start',
          `The lander keeps ending, so the run was stopped. It said: ${tailOf(log, 3)}`,
        );
      lander = runProcess({ command: this.#order.lander, env, cwd: folder, log });
      await lander.ended;
    }
  }

  #isFree(harness: string): boolean {
    return (this.#limitedUntil.get(harness) ?? 0) <= Date.now();
  }

  /** The harnesses that the person has named, in turn. The fallback is only for when all of those are at a limit. */
  #freeHarnesses(): string[] {
    const { harnesses } = this.#order;
    const { fallback } = settingsOfProject(this.#runner.folder, this.#runner.env);
    const start = this.#started % harnesses.length;
    const free = [...harnesses.slice(start), ...harnesses.slice(0, start)].filter((harness) => this.#isFree(harness));
    const areLong = harnesses.every(
      (harness) => (this.#limitedUntil.get(harness) ?? 0) > Date.now() + ASSUMED_LIMIT_MS / 2,
    );
    return free.length === 0 && areLong && fallback !== undefined && this.#isFree(fallback) ? [fallback] : free;
  }

  #successorOf(harness: string, stall: Stall): string | undefined {
    const { until, retryAt } = stall;
    const assumed = isLong(stall) ? Date.now() + ASSUMED_LIMIT_MS : Date.parse(retryAt ?? '');
    this.#limitedUntil.set(harness, retryAt === null ? Infinity : until === null ? assumed : Date.parse(until));
    return isLong(stall) ? this.#freeHarnesses()[0] : undefined;
  }

  /** Ready in a pool, or left by a worker of an earlier run. */
  #isToStart(task: TaskSummary): boolean {
    const { id, status, ready, holder, target } = task;
    if (!this.#ids.has(id) || this.#assignments.has(id) || this.#setAside.has(id) || isFinalStatus(status))
      return false;
    if (holder === null) return ready && target.includes('@');
    return isResumable(this.#runner, task, this.#order.harnesses);
  }

  /** A worker that waits for a review, a landing, a limit or the person leaves its place to another. */
  #countBusy(): number {
    return [...this.#assignments].filter(([id, { worker }]) => {
      const status = this.#tasks.get(id)?.status;
      return status === 'open' || (status === 'claimed' && (!worker || this.#isFree(worker.harness)));
    }).length;
  }

  #startWorkers(): void {
    const rank = ({ holder, priority }: TaskSummary): number =>
      holder === null ? PRIORITY_ORDER.indexOf(priority) : -1;
    for (const task of [...this.#tasks.values()]
      .filter((each) => this.#isToStart(each))
      .sort((a, b) => rank(a) - rank(b))) {
      const earlier = new Workplace(this.#runner, task).state.harness;
      const free = this.#freeHarnesses();
      // Its conversation goes on only with the harness that began it.
      const harness = task.holder !== null || free.includes(earlier ?? '') ? earlier : free[0];
      if (harness === undefined || (task.holder === null && this.#countBusy() >= this.#order.workers)) return;
      this.#started++;
      const assignment: Assignment = { ended: Promise.resolve() };
      this.#assignments.set(task.id, assignment);
      assignment.ended = this.#assign(task, harness, assignment)
        .catch((error: unknown) => {
          // Somebody else has claimed or changed it first.
          if (isBusError(error, 'task_refused', 'task_not_ready', 'alias_held')) this.#setAside.add(task.id);
          else this.#fail(error);
        })
        .finally(() => {
          this.#assignments.delete(task.id);
          this.#notify();
        });
    }
  }

  async #assign({ id, review }: TaskSummary, harness: string, assignment: Assignment): Promise<void> {
    const { harnesses, isReviewed } = this.#order;
    const givenBack = this.#givenBack.get(id) ?? 0;
    const givesUp = givenBack < MAX_GIVEN_BACK ? undefined : `its task was given back ${givenBack} times in a row.`;
    const policy: Policy = {
      admit: this.#admit,
      successorOf: (...args) => this.#successorOf(...args),
      onStopped: () => this.#setAside.add(id),
    };
    const start = (name: string, as: 'worker' | 'reviewer'): Promise<Worker> => {
      const order: WorkerOrder = { harness: name, task: { id, as, mustLand: true }, where: 'new' };
      return Worker.start(this.#runner, order, as === 'worker' ? { ...policy, givesUp } : policy);
    };
    const worker = (assignment.worker = await start(harness, 'worker'));
    let reviewing: Promise<void> | undefined;
    try {
      // It joins before the work is done, so that the review never waits with nobody to ask.
      if (isReviewed && (review === undefined || review.endsWith(`@${RUN_REVIEWERS}`))) {
        const other = harnesses.find((each) => each !== harness && this.#isFree(each)) ?? harness;
        assignment.reviewer = await start(other, 'reviewer');
        reviewing = assignment.reviewer.run().catch((error: unknown) => this.#fail(error));
      }
    } catch (error) {
      this.#fail(error);
    }
    if (this.#closing.signal.aborted || this.#failure) worker.stop();
    await worker.run().finally(async () => {
      assignment.reviewer?.stop();
      await reviewing;
    });
    // The event of its last change may still be on its way.
    const { task } = await this.#runner.bus.task({ id });
    this.#tasks.set(id, task);
    this.#givenBack.set(id, task.status === 'open' ? givenBack + 1 : 0);
  }

  async #canProgress(): Promise<boolean> {
    if (await this.#anyCanProgress()) return true;
    // Only the bus's own state may end the run, since events may still be on their way.
    await this.#readTasks();
    return this.#anyCanProgress();
  }

  async #anyCanProgress(): Promise<boolean> {
    const tasks = [...this.#tasks.values()];
    const hasHarness =
      this.#order.harnesses.some((harness) => this.#limitedUntil.get(harness) !== Infinity) ||
      this.#freeHarnesses().length > 0;
    if (hasHarness && tasks.some((task) => this.#isToStart(task))) return true;
    const isEnding = ({ id, status }: TaskSummary): boolean =>
      this.#assignments.has(id) && (status === 'open' || isFinalStatus(status));
    // One that is still starting has yet to take its agent back from a run that was killed.
    if (tasks.some(isEnding) || [...this.#assignments.values()].some(({ worker }) => !worker)) return true;
    const going = tasks.filter(({ status }) => status === 'claimed' || isSubmittedStatus(status));
    if (going.length === 0) return false;
    const { needs } = await this.#runner.bus.overview({});
    const waiting = new Set(needs.flatMap((need) => tasksHeldUpBy(need, going)));
    return going.some(({ id }) => !waiting.has(id));
  }
}

function tasksHeldUpBy(need: Need, going: readonly TaskSummary[]): string[] {
  if (need.kind === 'review') return [need.task.id];
  // The run's own lander may still be starting.
  if (need.kind === 'landing') return need.reason === 'no_lander' ? [] : need.tasks;
  const isStopped =
    need.kind === 'died' ||
    need.kind === 'over_budget' ||
    (need.kind === 'stalled' && need.stall.reason !== 'no_progress');
  return isStopped
    ? going.filter(({ holder, status }) => holder === need.agent && status === 'claimed').map(({ id }) => id)
    : [];
}
