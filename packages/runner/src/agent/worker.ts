import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { findWorkingTree, GitReader } from '@crewline/git';
import { withoutHarnessMarks, type Ending, type Launch, type Run, type TurnReport } from '@crewline/harness/launch';
import type { Environment } from '@crewline/home';
import { detectPlace, settingsOfProject } from '@crewline/identity';
import { freePort } from '@crewline/landing';
import { isEvent, isFinalStatus, LIMITS, type Stall, type Task } from '@crewline/protocol/wire';
import { claimFrom, surveyMachine, transferChanges } from '@crewline/worktrees';
import { briefOf } from './brief.ts';
import { headlessTurn, writeFilesOf } from './headless-turn.ts';
import { holdAgent, type HeldAgent } from './hold-agent.ts';
import { agentEnvironment, launchFor, type Runner } from './launching.ts';
import { isLong } from './long-stall.ts';
import { nextPrompt, reviewPrompt, workPrompt } from './prompts.ts';
import { reportDenials, reportEnding, type Standing } from './report-outcome.ts';
import { runWindow } from './run-window.ts';
import { takeTurns } from './take-turns.ts';
import { Workplace } from './workplace.ts';

export interface WorkerOrder {
  harness: string;
  prompt?: string;
  role?: string;
  task?: { id: string; as: 'worker' | 'reviewer'; mustLand?: boolean };
  /** `new` makes a worktree. By default it works where the person ran the command. */
  where?: 'new' | { folder: string };
  hasWindow?: boolean;
  /** Whose uncommitted changes in that folder become its own. */
  takesOverFrom?: string;
}

/** What a `run` decides for each of its workers. */
export interface Policy {
  admit?: (signal: AbortSignal) => Promise<() => void>;
  /** The harness that is to take over from one that has stalled, if any. */
  successorOf?: (harness: string, stall: Stall) => string | undefined;
  /** Its task is open again only because somebody stopped the agent. */
  onStopped?: () => void;
  /** Why it is to take no turn, and fail its task instead. */
  givesUp?: string;
}

/** Each rework takes one, so this is reached only by an agent that gets nowhere. */
const MAX_TURNS = 25;

/** An id that is read from a turn's output goes on the next command line, where it must not pass for a flag. */
const CONVERSATION_ID = /^\w[\w-]*$/;

/** One agent that Crewline starts and keeps going, until it is stopped or its task has ended. */
export class Worker {
  readonly #runner: Runner;
  readonly #policy: Policy;
  readonly #stopper = new AbortController();
  #order: WorkerOrder;
  #place!: Workplace;
  #agent!: HeldAgent;
  #cwd = '';
  #port = 0;
  #turns = 0;
  /** Whether a turn that had the order's prompt has ended well. */
  #hasHeardPrompt = false;
  /** How often its task had been sent back when the latest turn began. */
  #reworks: number | undefined;
  #preparing: Promise<string | undefined> | undefined;

  private constructor(runner: Runner, order: WorkerOrder, policy: Policy) {
    this.#runner = runner;
    this.#order = order;
    this.#policy = policy;
  }

  /** Resolves once its agent has joined and holds its task. A failure leaves no agent behind. */
  static async start(runner: Runner, order: WorkerOrder, policy: Policy = {}): Promise<Worker> {
    const worker = new Worker(runner, order, policy);
    await worker.#join();
    return worker;
  }

  get alias(): string {
    return this.#agent.alias;
  }

  get harness(): string {
    return this.#order.harness;
  }

  get folder(): string {
    return this.#cwd;
  }

  get log(): string {
    return this.#place.log;
  }

  /** The tmux session that has its window. */
  get session(): string {
    return `crewline-${this.alias}`;
  }

  stop(): void {
    this.#stopper.abort();
  }

  /** Makes its worktree ready. Gives what went wrong, if anything did. */
  prepare(): Promise<string | undefined> {
    return (this.#preparing ??= this.#place.prepare(
      this.#port,
      AbortSignal.any([this.#stopper.signal, this.#agent.stopped]),
    ));
  }

  /** Resolves once the agent has left, and nothing of it runs. */
  async run(): Promise<void> {
    let ending: Ending | undefined;
    try {
      if (this.#policy.givesUp !== undefined) throw new Error(this.#policy.givesUp);
      const failure = await this.prepare();
      ending =
        failure === undefined
          ? await this.#serve()
          : { text: `its worktree could not be set up. ${failure}`, isFault: true };
    } catch (error) {
      const isStopped = this.#stopper.signal.aborted || this.#agent.stopped.aborted;
      ending = isStopped ? undefined : { text: error instanceof Error ? error.message : String(error), isFault: true };
    } finally {
      if (this.#agent.stopped.aborted) this.#policy.onStopped?.();
      await this.#finish(ending).finally(() => this.#agent.leave());
    }
  }

  async #task(): Promise<Task | undefined> {
    const { task } = this.#order;
    return task && (await this.#runner.bus.task({ id: task.id })).task;
  }

  async #join(): Promise<void> {
    const { where, task: duty } = this.#order;
    const task = await this.#task();
    const isReviewer = duty?.as === 'reviewer';
    const place = (this.#place = new Workplace(this.#runner, task, isReviewer));
    fs.mkdirSync(place.folder, { recursive: true, mode: 0o700 });
    const branch = isReviewer ? undefined : `crewline/${task?.id ?? path.basename(place.folder)}`;
    const isFresh = where === 'new' && !place.worktree;
    const made =
      where === 'new' ? place.makeWorktree({ branch, lands: Boolean(task?.land ?? duty?.mustLand) }) : undefined;
    this.#cwd = made?.tree.root ?? (typeof where === 'object' ? where.folder : this.#runner.folder);
    this.#port = await freePort();
    try {
      await this.#takeUp(task, isFresh);
    } catch (error) {
      // A later worker would start from this commit, which may lack all that the task comes after.
      if (isFresh) place.removeWorktree();
      throw error;
    }
  }

  async #takeUp(task: Task | undefined, isFresh: boolean): Promise<void> {
    const [runner, place] = [this.#runner, this.#place];
    const { harness, role, task: duty, takesOverFrom } = this.#order;
    const isReviewer = duty?.as === 'reviewer';
    const { state } = place;
    this.#agent = await holdAgent(runner, {
      alias: state.harness === harness ? state.alias : undefined,
      harness,
      role,
      place: detectPlace(this.#cwd),
      task: duty,
    });
    const { alias, as } = this.#agent;
    const conversation = alias === state.alias && !isFresh ? state.conversation : undefined;
    const own = { task: isReviewer ? undefined : task?.id, harness, alias, conversation };
    // A runner that is killed just after its claim must find its agent again. But a holder's record is not ours yet.
    if (task?.holder === null) place.update(own);
    try {
      if (task && !isReviewer && (task.holder !== alias || isFinalStatus(task.status)))
        await claimFrom({ env: runner.env, folder: this.#cwd }, (git) =>
          runner.bus.claimTask({ id: task.id, git }, as),
        );
      place.update(own);
      const tree = takesOverFrom === undefined ? undefined : findWorkingTree(this.#cwd);
      if (tree)
        transferChanges(surveyMachine(runner.env), new GitReader(tree, runner.env), takesOverFrom ?? null, alias);
    } catch (error) {
      await this.#agent.leave();
      throw error;
    }
  }

  /** Takes turns with one harness after another. Undefined if it ended because it was stopped, or its task was over. */
  async #serve(): Promise<Ending | undefined> {
    for (;;) {
      this.#stopper.signal.throwIfAborted();
      let successor: string | undefined;
      const run = this.#order.hasWindow
        ? await this.#openWindow()
        : this.#takeTurns((harness) => (successor = harness));
      const watching = new AbortController();
      const signal = AbortSignal.any([this.#stopper.signal, this.#agent.stopped, watching.signal]);
      const ending = await Promise.race([run.ended, this.#untilTaskIsOver(signal)]).finally(async () => {
        watching.abort();
        await run.stop();
      });
      if (successor === undefined) return ending;
      await this.#handOver(successor);
    }
  }

  async #untilTaskIsOver(signal: AbortSignal): Promise<undefined> {
    const { bus } = this.#runner;
    const { task: duty } = this.#order;
    const isOver = ({ status, holder }: Pick<Task, 'status' | 'holder'>): boolean =>
      isFinalStatus(status) || (duty?.as === 'worker' && holder !== this.alias);
    if (!duty) {
      if (!signal.aborted) await once(signal, 'abort');
      return undefined;
    }
    const { position } = await bus.journal({});
    const task = await this.#task();
    if (task && isOver(task)) return undefined;
    for await (const entry of bus.events({ after: position }, { signal }))
      if (isEvent(entry, 'task') && entry.task === task?.id && isOver(entry)) break;
    return undefined;
  }

  get #env(): Environment {
    const { task } = this.#order;
    return {
      ...agentEnvironment(this.#runner),
      PWD: this.#cwd,
      CREWLINE_TOKEN: this.#agent.token,
      // So that an agent which loses its token is not taken for the person.
      CREWLINE_AGENT: this.alias,
      CREWLINE_PORT: String(this.#port),
      CREWLINE_TASK: task?.id,
    };
  }

  async #launch(mode: 'turn' | 'window'): Promise<Launch> {
    const [place, task] = [this.#place, await this.#task()];
    const { harness, prompt: given, task: duty } = this.#order;
    const { conversation, made } = place.state;
    if (task && ++this.#turns > MAX_TURNS) throw new Error(`it has taken ${MAX_TURNS} turns`);
    this.#reworks = task?.reworks;
    if (duty?.as === 'reviewer' && task?.git?.head) place.worktree?.checkOut(task.git.head);
    const conflicts = duty?.as === 'worker' && task?.status === 'claimed' ? place.catchUp(task) : undefined;

    const { check } = settingsOfProject(this.#runner.folder, this.#runner.env);
    const first = task && workPrompt(task.id, { check, commitsForIt: made?.root === this.#cwd });
    const next = nextPrompt(task?.id, conflicts);
    const parts =
      task && duty?.as === 'reviewer'
        ? [reviewPrompt(task.id)]
        : conversation === undefined
          ? [given, first, conflicts !== undefined && next]
          : [!this.#hasHeardPrompt && given, next];
    const prompt = parts.filter(Boolean).join('\n\n') || next;
    const launch = launchFor(this.#runner, harness, {
      mode,
      prompt,
      scratch: place.folder,
      cwd: this.#cwd,
      conversation,
    });
    if (launch.conversation !== undefined) place.update({ conversation: launch.conversation });
    return launch;
  }

  async #openWindow(): Promise<Run> {
    const launch = await this.#launch('window');
    writeFilesOf(launch);
    const invocation = { command: launch.command, env: { ...this.#env, ...launch.env }, cwd: this.#cwd, log: this.log };
    return runWindow(invocation, {
      session: this.session,
      name: this.harness,
      scratch: this.#place.folder,
      tmuxEnv: withoutHarnessMarks(this.#runner.env),
    });
  }

  #takeTurns(onSuccessor: (harness: string) => void): Run {
    const { bus, env, folder } = this.#runner;
    const { prompt, task } = this.#order;
    const { admit = async () => () => undefined, successorOf } = this.#policy;
    return takeTurns({
      bus,
      token: this.#agent.token,
      log: this.log,
      startTurn: () =>
        headlessTurn({
          cwd: this.#cwd,
          env: this.#env,
          log: this.log,
          admit,
          launch: () => this.#launch('turn'),
          onReport: (report, ending) => this.#afterTurn(report, ending),
        }),
      worker: {
        hasPrompt: prompt !== undefined && task === undefined,
        afterFailure: async () => {
          const { stall } = (await bus.whoami({}, this.#agent.as)).agent;
          if (!stall) return undefined;
          const { fallback } = settingsOfProject(folder, env);
          const byDefault = isLong(stall) && fallback !== this.harness ? fallback : undefined;
          const successor = successorOf ? successorOf(this.harness, stall) : byDefault;
          if (successor === undefined || !task) return undefined;
          // A limit may come just after the task was completed or blocked, and then there is no work to hand over.
          if (task.as === 'worker' && (await this.#task())?.status !== 'claimed') return undefined;
          onSuccessor(successor);
          return { text: 'it was handed over', isFault: false };
        },
      },
    });
  }

  async #afterTurn({ conversation, isLost, denied = [], lastWords }: TurnReport, { isFault }: Ending): Promise<void> {
    const { bus } = this.#runner;
    const { as } = this.#agent;
    if (conversation === undefined ? isLost : CONVERSATION_ID.test(conversation)) this.#place.update({ conversation });
    if (isFault) return;
    this.#hasHeardPrompt = true;
    if (lastWords)
      await bus.observe({ turnEnded: { lastWords: lastWords.slice(-LIMITS.lastWordsLength).toWellFormed() } }, as);
    const task = await this.#task();
    if (denied.length === 0 || (task && (task.status !== 'claimed' || task.holder !== this.alias))) return;
    // It completed the task all the same, and that has been sent back before its turn ended.
    if (task?.reworks !== this.#reworks) return;
    await reportDenials(this.#standing(task), this.harness, denied);
  }

  /** The first harness's processes have ended by now, so the two never work in the folder at once. */
  async #handOver(harness: string): Promise<void> {
    const { bus } = this.#runner;
    const task = await this.#task();
    const isHeld = task?.holder === this.alias;
    const prompt =
      task && isHeld ? await briefOf(this.#runner, task, `since ${this.harness} cannot go on for now`) : undefined;
    if (task && isHeld) await bus.releaseTask({ id: task.id, note: `Handed over to ${harness}.` }, this.#agent.as);
    await this.#agent.leave();
    this.#order = { ...this.#order, harness, prompt, takesOverFrom: this.alias };
    await this.#join();
  }

  #standing(task: Task | undefined): Standing {
    return { bus: this.#runner.bus, agent: this.#agent, task, folder: this.#cwd, log: this.log };
  }

  async #finish(ending: Ending | undefined): Promise<void> {
    const task = await this.#task();
    await reportEnding(this.#standing(task), ending);
    if (!task) return;
    const isOver =
      this.#order.task?.as === 'reviewer'
        ? isFinalStatus(task.status)
        : task.landed && !this.#place.holdsMoreThan(task);
    if (isOver) this.#place.remove();
  }
}
