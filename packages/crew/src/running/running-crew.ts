import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { findWorkingTree, GitReader, Worktree } from '@crewline/git';
import type { Run } from '@crewline/harness/launch';
import { settingsOfProject } from '@crewline/identity';
import { freePort, prepareCheckout } from '@crewline/landing';
import { BusError, type Crew } from '@crewline/protocol/wire';
import { tailOf, trimLog } from '@crewline/runner';
import { branchOf, foldersOf, logOf } from './crew-folders.ts';
import { prepareMember, type Setting } from './members/prepare-member.ts';

/** A member that fails within this time has failed to start, and takes the others with it. */
const PROBATION_MS = 750;
/** A window is only looked at each second. */
const WINDOW_PROBATION_MS = 1500;
const TAIL_LINES = 20;
const TRIM_MS = 1000;

/** The processes and worktrees of one crew. */
export class RunningCrew {
  hasStarted = false;
  readonly #setting: Setting;
  readonly #crew: Crew;
  readonly #runs = new Map<string, Run>();
  readonly #worktrees = new Map<string, Worktree>();
  #isStopping = false;
  #trimming: NodeJS.Timeout | undefined;

  constructor(setting: Setting, crew: Crew) {
    this.#setting = setting;
    this.#crew = crew;
  }

  get worktrees(): { member: string; path: string }[] {
    return [...this.#worktrees].map(([member, worktree]) => ({ member, path: worktree.path }));
  }

  async start(tokens: readonly string[], stopped: Promise<void>): Promise<void> {
    const { home, plan } = this.#setting;
    const { id, members } = this.#crew;
    const ports = plan.hasWorktrees ? await this.#makeWorktrees(stopped) : [];
    const starters = plan.members.map((member, index) => {
      const { name } = member;
      const cwd = this.#worktrees.get(name)?.workFolder ?? plan.workFolder;
      const identity = {
        crew: id,
        alias: members[index]?.alias ?? '',
        token: tokens[index] ?? '',
        cwd,
        port: ports[index],
      };
      return [name, prepareMember(this.#setting, member, identity)] as const;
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

  /** Gives each member's port. */
  async #makeWorktrees(stopped: Promise<void>): Promise<number[]> {
    const { home, plan } = this.#setting;
    const { id } = this.#crew;
    const tree = findWorkingTree(plan.workFolder);
    const stopper = new AbortController();
    void stopped.then(() => stopper.abort());
    const ports: number[] = [];
    for (const { name } of plan.members) {
      const worktree = new Worktree(plan, path.join(foldersOf(home, id).worktrees, name), branchOf(id, name));
      this.#worktrees.set(name, worktree);
      ports.push(await freePort());
      const failure =
        tree &&
        (await prepareCheckout({
          source: new GitReader(tree, plan.env),
          settings: settingsOfProject(plan.workFolder, plan.env),
          env: { ...plan.env, CREWLINE_PORT: String(ports.at(-1)) },
          folder: worktree.path,
          log: logOf(home, id, name),
          signal: stopper.signal,
        }));
      if (failure) throw this.#failedStart(name, failure.what);
    }
    return ports;
  }

  /** Resolves once every member has ended by itself. */
  async reportEndings(): Promise<void> {
    const reports = [...this.#runs].map(async ([member, { ended }]) => {
      const { text: ending, isFault } = await ended;
      if (this.#isStopping) return;
      await this.#setting.bus.endMember({ id: this.#crew.id, member, ending, isFault, log: this.#tail(member) });
    });
    await Promise.all(reports);
  }

  async stop(): Promise<void> {
    this.#isStopping = true;
    await Promise.all([...this.#runs.values()].map((run) => run.stop()));
    clearInterval(this.#trimming);
    for (const [member, worktree] of this.#worktrees) if (worktree.removeIfUnchanged()) this.#worktrees.delete(member);
    fs.rmSync(foldersOf(this.#setting.home, this.#crew.id).scratch, { recursive: true, force: true });
  }

  #tail(member: string): string {
    return tailOf(logOf(this.#setting.home, this.#crew.id, member), TAIL_LINES);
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
