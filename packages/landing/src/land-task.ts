import fs from 'node:fs';
import path from 'node:path';
import { History, isCheckedOut, moveBranch, ScratchClone, type GitReader } from '@crewline/git';
import { shellQuote } from '@crewline/harness';
import { abridge, inert, inertJson } from '@crewline/helpers';
import { DEFAULT_LAND_ON, type Environment } from '@crewline/home';
import type { settingsOfProject } from '@crewline/identity';
import {
  BusError,
  isFinalStatus,
  LIMITS,
  type Input,
  type LandingObstacle,
  type Output,
} from '@crewline/protocol/wire';
import { grantsRights } from './grants-rights.ts';
import { failureText, runCheck, type CheckFailure } from './run-check.ts';

export type Queue = Output<'landingQueue'>;
export type Waiting = Queue['tasks'][number];
export type Outcome = Exclude<Input<'reportLanding'>['outcome'], { kind: 'moving' }>;

export interface Landing {
  git: GitReader;
  env: Environment;
  settings: ReturnType<typeof settingsOfProject>;
  /** It is emptied for each checkout. */
  scratch: string;
  signal: AbortSignal;
  /** Tells the bus that the branch is about to move. It throws if the task no longer waits. */
  beforeMove: (commit: string) => Promise<void>;
  /** How the check went on the branch without any task, by its state. One run serves every task that waits. */
  baseChecks: Map<string, CheckFailure | undefined>;
}

type Checkout = Pick<Landing, 'git' | 'env' | 'settings' | 'scratch' | 'signal'>;

const MAX_NAMED = 30;

const waiting = (obstacle: LandingObstacle, detail: string): Outcome => ({ kind: 'waiting', obstacle, detail });
const listOf = (files: string[]): string =>
  abridge(
    files.map((file) => inertJson(file)),
    MAX_NAMED,
  );

/**
 * Takes one task as far as it can go. Undefined means that somebody else moved the branch meanwhile. The branch moves
 * in one atomic step, and everything before that can be done again, so a kill at any point loses nothing.
 */
export async function landTask(
  landing: Landing,
  task: Waiting,
  unaccepted: Queue['unaccepted'],
): Promise<Outcome | undefined> {
  const { git, settings } = landing;
  const { landOn: branch } = settings;
  const { id, head } = task;
  const history = new History(git);
  const checked = settings.check !== undefined;
  if (head === null) return { kind: 'landed', branch, commit: null, checked: false };
  if (!history.has(head))
    return waiting('missing_commit', `Fetch ${head} into ${git.tree.root}, or run "crewline land" where it was made.`);

  const before = history.tipOf(branch);
  // A lander that was killed had moved the branch already.
  if (before !== undefined && task.move && history.contains(before, task.move.commit))
    return { kind: 'landed', branch, commit: task.move.commit, checked };
  if (isCheckedOut(git, branch)) return checkedOut(branch);

  const tip = keepUp(git, branch);
  const main = branch === DEFAULT_LAND_ON ? history.mainBranch() : undefined;
  const mainTip = main === undefined ? undefined : history.tipOf(main);
  const isOnBranch = (commit: string): boolean =>
    [tip, mainTip].some((each) => each !== undefined && history.contains(each, commit));
  const carried = unaccepted.find((other) => history.contains(head, other.head) && !isOnBranch(other.head));
  if (carried && isFinalStatus(carried.status))
    return {
      kind: 'returned',
      note: `Its branch holds the commit ${carried.head} of ${carried.id}, which ${carried.status === 'failed' ? 'has' : 'was'} ${carried.status}. Put your own commits on a branch that starts from ${branch}.`,
    };
  if (carried) return waiting('behind', `That is ${carried.head}, of ${carried.id}.`);

  let clone = freshClone(landing, tip);
  let base = tip;
  if (main !== undefined && mainTip !== undefined && !history.contains(tip, mainTip)) {
    const caughtUp = clone.merge(mainTip, `Keep up with ${main}`);
    if ('conflicts' in caughtUp)
      return waiting(
        'main_conflict',
        `The files are ${listOf(caughtUp.conflicts)}. On ${main}, run: git merge ${branch}`,
      );
    base = caughtUp.commit;
  }

  const merged = history.contains(base, head)
    ? { commit: base }
    : clone.merge(head, `Land ${id}: ${inert(task.title)}\n\nCrewline-Task: ${id}`);
  const merges = [branch, ...(base !== tip && main !== undefined ? [main] : [])].map(
    (name) => `git merge ${shellQuote(name)}`,
  );
  if ('conflicts' in merged)
    return {
      kind: 'returned',
      note: `It conflicts with ${branch} in ${listOf(merged.conflicts)}. Run "${merges.join('" and "')}", and resolve that.`,
    };

  const changed = git.pathsChangedBetween(base, merged.commit);
  if (!changed) throw new BusError('git_failed', `Git cannot compare ${base} with ${merged.commit}.`);
  const rights = changed.filter(grantsRights);
  if (rights.length > 0 && !task.isApprovedByPerson)
    return { kind: 'needs_approval', paths: rights.slice(0, LIMITS.pageSize) };

  const failure = checked ? await check(landing, clone) : undefined;
  if (failure) {
    const state = JSON.stringify([tip, mainTip, settings]);
    if (!landing.baseChecks.has(state)) {
      clone = freshClone(landing, base);
      landing.baseChecks.set(state, merged.commit === base ? failure : await check(landing, clone));
    }
    const withoutIt = landing.baseChecks.get(state) ?? (merged.commit === base ? failure : undefined);
    if (withoutIt) return waiting('check_fails', failureText(withoutIt));
    return {
      kind: 'returned',
      note: `It was merged with ${branch} and checked. To see the same, run "${merges.join('" and "')}".\n\n${failureText(failure)}`,
    };
  }

  if (merged.commit !== tip) {
    await landing.beforeMove(merged.commit);
    if (isCheckedOut(git, branch)) return checkedOut(branch);
    if (!moveBranch(git, branch, tip, merged.commit, `crewline: land ${id}`)) return undefined;
  }
  const commit = merged.commit === base ? (history.mergeOf(head, base) ?? head) : merged.commit;
  return { kind: 'landed', branch, commit, checked };
}

function checkedOut(branch: string): Outcome {
  return waiting('checked_out', `Switch that worktree away from ${branch}, or run: crewline project set landOn BRANCH`);
}

/** Starts a missing branch from the main branch, and moves Crewline's own forward to it where no merge is needed. */
export function keepUp(git: GitReader, branch: string): string {
  const history = new History(git);
  const tip = history.tipOf(branch);
  if (tip !== undefined && branch !== DEFAULT_LAND_ON) return tip;
  const main = history.mainBranch();
  const mainTip = main === undefined ? undefined : history.tipOf(main);
  if (mainTip !== undefined && mainTip !== tip && (tip === undefined || history.contains(mainTip, tip)))
    moveBranch(git, branch, tip, mainTip, 'crewline: keep up with the main branch');
  const now = history.tipOf(branch);
  if (now !== undefined) return now;
  throw new BusError(
    'git_failed',
    `No main branch was found for ${branch} to start from. Run: git branch ${branch} COMMIT`,
  );
}

function freshClone({ git, env, scratch }: Checkout, commit: string): ScratchClone {
  fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  // The check of a lander that was killed may still be ending, and knows only its own folder.
  const clone = new ScratchClone(git, path.join(scratch, String(process.pid), path.basename(git.tree.root)), env);
  clone.checkOut(commit);
  return clone;
}

function check(
  { git, settings, env, scratch, signal }: Checkout,
  { folder }: ScratchClone,
): Promise<CheckFailure | undefined> {
  return runCheck({ source: git, settings, env, folder, log: path.join(scratch, 'check.log'), signal });
}

/** Runs the set-up and the check on one commit, in a checkout that is removed afterwards. */
export async function checkCommit(checkout: Checkout, commit: string): Promise<CheckFailure | undefined> {
  try {
    return await check(checkout, freshClone(checkout, commit));
  } finally {
    await fs.promises.rm(checkout.scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
