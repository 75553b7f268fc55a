import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Home } from '@crewline/home';
import { BusError, LOCAL_TOKEN_PREFIX, toBusError, type Bus, type Crew } from '@crewline/protocol/wire';
import { logOf, tailOf, trimLog } from './logs.ts';
import { prepareMember } from './members/prepare-member.ts';
import type { CrewPlan } from './plan-crew.ts';
import type { Run } from './processes/run.ts';
import { Worktree } from './worktrees.ts';

/** A member that fails within this time has failed to start, and takes the others with it. */
const PROBATION_MS = 750;
/** A window is only looked at each second. */
const WINDOW_PROBATION_MS = 1500;
const TAIL_LINES = 20;
const TRIM_MS = 1000;

interface Supervision {
  /** As the operator, in the crew's project. */
  bus: Bus;
  /** Undefined for the local bus. */
  busUrl: string | undefined;
  home: Home;
  plan: CrewPlan;
  signal: AbortSignal;
  onStarted: (crew: Crew) => void;
}

/** Starts every member or none, and resolves once the crew has stopped and nothing of it is left. */
export async function superviseCrew(supervision: Supervision): Promise<void> {
  const { bus, busUrl, plan, signal, onStarted } = supervision;
  // A member stays on its crew's bus in any folder: by this prefix, or by CREWLINE_URL.
  const prefix = busUrl === undefined ? LOCAL_TOKEN_PREFIX : '';
  const tokens = plan.members.map(() => prefix + randomBytes(32).toString('base64url'));
  const { crew } = await bus.startCrew({
    host: os.hostname(),
    pid: process.pid,
    rosterFolder: plan.rosterFolder,
    startedIn: plan.startedIn,
    members: plan.members.map(({ name, capsule, version, sha256, entry, holds, calls }, index) => {
      return { name, capsule, version, sha256, entry, holds, calls, token: tokens[index] ?? '' };
    }),
  });

  const running = new RunningCrew(supervision, crew);
  const [held, asked] = [new AbortController(), new AbortController()];
  const stop = AbortSignal.any([signal, asked.signal]);
  const stopped = new Promise<void>((resolve) => stop.addEventListener('abort', () => resolve()));
  let ending = 'its crew was stopped';
  try {
    await holdCrew(bus, crew.id, held.signal, () => asked.abort());
    if (!stop.aborted) await running.start(tokens, stopped);
    if (stop.aborted) throw new BusError('interrupted', 'The crew was stopped while it started.');
    onStarted((await bus.reportCrew({ id: crew.id, status: 'running', worktrees: running.worktrees })).crew);
    ending = await Promise.race([
      stopped.then(() => ending),
      running.reportEndings().then(() => 'every member has ended'),
    ]);
  } catch (error) {
    ending = running.hasStarted ? 'its supervisor failed' : 'its crew did not start';
    throw toBusError(error);
  } finally {
    await running.stop();
    await bus
      .reportCrew({ id: crew.id, status: 'stopped', ending, worktrees: running.worktrees })
      .finally(() => held.abort());
  }
}

/** Resolves once the members are online. `onStop` is called when the bus wants them stopped, or has forgotten them. */
function holdCrew(bus: Bus, id: string, signal: AbortSignal, onStop: () => void): Promise<void> {
  return new Promise((resolve, reject) => {
    async function follow(): Promise<void> {
      for await (const { status } of bus.superviseCrew({ id }, { signal })) {
        resolve();
        if (status === 'stopping') onStop();
      }
    }
    follow().catch(reject).finally(onStop);
  });
}

class RunningCrew {
  hasStarted = false;
  readonly #supervision: Supervision;
  readonly #crew: Crew;
  readonly #folder: string;
  readonly #runs = new Map<string, Run>();
  readonly #worktrees = new Map<string, Worktree>();
  #isStopping = false;
  #trimming: NodeJS.Timeout | undefined;

  constructor(supervision: Supervision, crew: Crew) {
    this.#supervision = supervision;
    this.#crew = crew;
    this.#folder = path.join(supervision.home.crews, crew.id);
  }

  get worktrees(): { member: string; path: string }[] {
    return [...this.#worktrees].map(([member, worktree]) => ({ member, path: worktree.path }));
  }

  async start(tokens: readonly string[], stopped: Promise<void>): Promise<void> {
    const { bus, busUrl, home, plan } = this.#supervision;
    const { id, members } = this.#crew;
    const setting = { bus, busUrl, home, plan, crew: id, scratch: path.join(this.#folder, 'scratch') };
    const starters = plan.members.map((member, index) => {
      const { name } = member;
      if (plan.hasWorktrees)
        this.#worktrees.set(name, new Worktree(plan, path.join(this.#folder, 'worktrees', name), `crew/${id}/${name}`));
      const cwd = this.#worktrees.get(name)?.workFolder ?? plan.workFolder;
      const seat = { alias: members[index]?.alias ?? '', token: tokens[index] ?? '', cwd };
      return [name, prepareMember(setting, member, seat)] as const;
    });
    for (const [name, start] of starters) this.#runs.set(name, start());

    this.#trimming = setInterval(() => {
      for (const { name } of members) trimLog(logOf(home, id, name));
    }, TRIM_MS);

    // Another member may have done all that it is for by now. Without the entry member there is no crew to call.
    const failed = new Promise<never>((_resolve, reject) => {
      for (const { name, entry } of members)
        void this.#runs
          .get(name)
          ?.ended.then(({ text, isFault }) => (isFault || entry) && reject(this.#failedStart(name, text)));
    });
    await Promise.race([failed, stopped, delay(plan.hasWindows ? WINDOW_PROBATION_MS : PROBATION_MS)]);
    this.hasStarted = true;
  }

  /** Resolves once every member has ended by itself. */
  async reportEndings(): Promise<void> {
    const reports = [...this.#runs].map(async ([member, { ended }]) => {
      const { text: ending, isFault } = await ended;
      if (this.#isStopping) return;
      await this.#supervision.bus.endMember({ id: this.#crew.id, member, ending, isFault, log: this.#tail(member) });
    });
    await Promise.all(reports);
  }

  async stop(): Promise<void> {
    this.#isStopping = true;
    await Promise.all([...this.#runs.values()].map((run) => run.stop()));
    clearInterval(this.#trimming);
    for (const [member, worktree] of this.#worktrees) if (worktree.removeIfUnchanged()) this.#worktrees.delete(member);
    fs.rmSync(path.join(this.#folder, 'scratch'), { recursive: true, force: true });
  }

  #tail(member: string): string {
    return tailOf(logOf(this.#supervision.home, this.#crew.id, member), TAIL_LINES);
  }

  #failedStart(member: string, ending: string): BusError {
    const { id } = this.#crew;
    return new BusError(
      'crew_failed',
      `The member ${member} failed to start (${ending}), so the whole crew was stopped. See: crewline crew logs ${member} --crew ${id}`,
      { crew: id, member, log: this.#tail(member) },
    );
  }
}
