import path from 'node:path';
import { findWorkingTree, GitReader, History, isCheckedOut } from '@crewline/git';
import { shortHash } from '@crewline/helpers';
import { DEFAULT_LAND_ON, locateHome } from '@crewline/home';
import { settingsOfProject } from '@crewline/identity';
import { checkCommit, failureText, takeLock } from '@crewline/landing';
import { BusError, isFinalStatus, type TaskSummary } from '@crewline/protocol/wire';
import type { Runner } from '../agent/launching.ts';
import { Workplace } from '../agent/workplace.ts';

/** A run that was killed a moment ago has let go by then. */
const LOCK_WAIT_MS = 500;

function repositoryOf({ folder, env }: Runner): { git: GitReader; own: string } {
  const tree = findWorkingTree(folder);
  if (!tree)
    throw new BusError('cannot_start', "This folder is in no git worktree. Run this in the project's repository.");
  const git = new GitReader(tree, env);
  return { git, own: path.join(locateHome(env).landing, shortHash(git.repository)) };
}

/** Gives how to release it. */
export async function lockRun(runner: Runner): Promise<() => void> {
  const signal = AbortSignal.timeout(LOCK_WAIT_MS);
  return takeLock(path.join(repositoryOf(runner).own, 'run-lock'), signal).catch((error: unknown) => {
    if (!signal.aborted) throw error;
    throw new BusError('already_running', 'Another run is at work in this repository. Watch it with: crewline log');
  });
}

/** Throws if nothing could land, whatever the agents did. */
export async function checkBase(runner: Runner, signal: AbortSignal): Promise<void> {
  const { folder, env } = runner;
  const { git, own } = repositoryOf(runner);
  const settings = settingsOfProject(folder, env);
  const { landOn } = settings;
  const refuse = (why: string): BusError => new BusError('cannot_start', `Nothing was started. ${why}`);
  if (isCheckedOut(git, landOn))
    throw refuse(`The landing branch ${landOn} is checked out, and so cannot be moved. Switch to another.`);

  const history = new History(git);
  const main = history.mainBranch();
  const [tip, mainTip] = [history.tipOf(landOn), main === undefined ? undefined : history.tipOf(main)];
  const base =
    tip === undefined || (landOn === DEFAULT_LAND_ON && mainTip && history.contains(mainTip, tip)) ? mainTip : tip;
  if (base === undefined) throw refuse('This repository has no commit yet. Make one.');
  if ((settings.check ?? settings.setup) === undefined) return;
  const failure = await checkCommit({ git, env, settings, scratch: path.join(own, 'base'), signal }, base);
  if (failure) throw refuse(`Before any work, in a fresh checkout of ${base.slice(0, 12)}: ${failureText(failure)}`);
}

/** The harness of its holder, if that is a worker that was started for it. */
export function workerHarnessOf(runner: Runner, task: TaskSummary): string | undefined {
  const { alias, harness } = new Workplace(runner, task).state;
  return task.holder === alias ? harness : undefined;
}

/** An earlier run's worker goes on only if the person has named its harness again. */
export function isResumable(runner: Runner, task: TaskSummary, harnesses: readonly string[]): boolean {
  const harness = workerHarnessOf(runner, task);
  return (
    harness !== undefined &&
    (harnesses.includes(harness) || harness === settingsOfProject(runner.folder, runner.env).fallback)
  );
}

/** Those that are in a pool, or that a worker of an earlier run had. Any other is somebody's own. */
export function takeableTasks<T extends TaskSummary>(
  runner: Runner,
  tasks: readonly T[],
  harnesses: readonly string[],
): T[] {
  return tasks.filter((task) => {
    if (isFinalStatus(task.status)) return false;
    if (task.holder === null) return task.target.includes('@');
    return task.status === 'landing' || isResumable(runner, task, harnesses);
  });
}
