// What git says of a task. The CLI and the MCP tool both go through here, so the bus never has only an agent's word.
import fs from 'node:fs';
import path from 'node:path';
import {
  commonDirectoryOf,
  findWorkingTree,
  GitReader,
  History,
  readBranch,
  TaskWorktree,
  type WorkingTree,
} from '@crewline/git';
import { shellQuote } from '@crewline/harness';
import { inert } from '@crewline/helpers';
import { locateHome, type Environment } from '@crewline/home';
import { settingsOfProject } from '@crewline/identity';
import {
  BusError,
  LIMITS,
  SUBMITTED_STATUSES,
  toBusError,
  type Bus,
  type CallOptions,
  type Input,
  type Output,
  type Task,
} from '@crewline/protocol/wire';
import { inspectWorktree } from '../changes/inspect-worktree.ts';
import { stateOf } from '../files.ts';
import { surveyMachine } from '../machine.ts';
import { worktreeMadeFor } from './worker-state.ts';

/** Where a command or a tool is run. */
export interface Origin {
  env: Environment;
  folder: string | undefined;
}

type Answer = Output<'updateTask'>;
type Work = NonNullable<Input<'updateTask'>['git']>;

function treeAt({ folder }: Origin): WorkingTree | undefined {
  return folder === undefined ? undefined : findWorkingTree(folder);
}

/** The worktree in which a task was claimed. A path from the bus is followed only within the caller's own repository. */
function recordedTree({ git }: Task, own: WorkingTree): WorkingTree | undefined {
  const tree = git && fs.existsSync(git.worktree) ? findWorkingTree(git.worktree) : undefined;
  return tree && commonDirectoryOf(tree.gitDirectory) === commonDirectoryOf(own.gitDirectory) ? tree : undefined;
}

/** Claims with the caller's branch and commit, and warns of each prerequisite whose code the checkout lacks. */
export async function claimFrom(
  origin: Origin,
  claim: (git: Input<'claimTask'>['git']) => Promise<Answer>,
): Promise<Answer> {
  const tree = treeAt(origin);
  if (!tree) return claim(undefined);
  const git = new GitReader(tree, origin.env);
  let head: string | null;
  try {
    head = git.commitOf('HEAD') ?? null;
  } catch (error) {
    const { task, warnings } = await claim(undefined);
    return { task, warnings: [...warnings, `Its branch and base were not recorded. ${toBusError(error).message}`] };
  }
  const { task, warnings } = await claim({
    worktree: tree.root,
    branch: readBranch(tree.gitDirectory) ?? null,
    head,
    at: new Date().toISOString(),
  });
  return { task, warnings: [...warnings, ...missingCode(task, new History(git))] };
}

/** These hold no text that an agent chose: only ids, commits and the branch that a person lands on. */
function missingCode({ inputs, git }: Task, history: History): string[] {
  const wanted = inputs.flatMap(({ id, git: theirs, landed }) => {
    const commit = landed ? landed.commit : theirs?.head;
    return commit && (landed ?? commit !== theirs?.base) ? { id, commit, landed, head: theirs?.head ?? commit } : [];
  });
  const missing = wanted.filter(
    ({ head, commit }) => !history.contains('HEAD', head) && !history.contains('HEAD', commit),
  );
  const lines = missing.map(({ id, commit, landed }) => {
    if (!history.has(commit))
      return `Your checkout lacks the code of ${id}, and so does this repository. Fetch its commit from its author's, and then run: git merge ${commit}`;
    const tip = landed && history.tipOf(landed.branch);
    const source = landed && tip !== undefined && history.contains(tip, commit) ? shellQuote(landed.branch) : commit;
    return `Your checkout lacks the code of ${id}. To get it, run: git merge ${source}`;
  });
  const uncommitted = inputs.filter((input) => input.git?.uncommitted?.length && input.git.worktree !== git?.worktree);
  return [
    ...lines,
    ...uncommitted.map(
      ({ id }) =>
        `The worktree of ${id} had uncommitted files at its completion, which no merge brings. Ask its author.`,
    ),
    ...(git?.earlier && !history.contains('HEAD', git.earlier)
      ? [`An earlier attempt at it was sent back. To go on from that, run: git merge ${git.earlier}`]
      : []),
  ];
}

/** Updates a task, and with a completion says what git shows of its work. */
export async function updateFrom(
  origin: Origin,
  bus: Pick<Bus, 'task' | 'tasks' | 'whoami' | 'updateTask'>,
  input: Input<'updateTask'>,
  options: CallOptions = {},
): Promise<Answer> {
  const own = input.status === 'completed' ? treeAt(origin) : undefined;
  if (!own) return bus.updateTask(input, options);
  const { task } = await bus.task({ id: input.id }, options);
  const me = await bus.whoami({}, options);
  const isOwn = task.holder === null ? task.land === true : task.holder === me.agent.alias;
  const waiting = task.land && isOwn ? await waitingHeads(bus, options) : [];

  let git: Work | undefined;
  let doubt: string[] = [];
  try {
    const recorded = recordedTree(task, own);
    // Some sandboxes cannot commit, so in a worktree that is this task's alone that is done for the worker.
    const made =
      isOwn && task.leaseExpires !== null ? worktreeMadeFor(locateHome(origin.env), own.root, task.id) : undefined;
    if (made && !input.noChange)
      new TaskWorktree(made, origin.env).commitAll(`${inert(task.title)}\n\nCrewline-Work: ${task.id}`);
    const here = isOwn ? readWork(origin.env, task, own, waiting) : undefined;
    // An agent may claim in one worktree and work in another, or complete from the wrong one.
    const isHere = here !== undefined && (recorded === undefined || recorded.root === own.root || here.commits > 0);
    git = isHere ? here : recorded && readWork(origin.env, task, recorded, waiting);
  } catch (error) {
    if (task.land && !input.skipLanding) throw error;
    doubt = [`Its commit was not recorded. ${toBusError(error).message}`];
  }
  const answer = await bus.updateTask({ ...input, git }, options);
  return { ...answer, warnings: [...answer.warnings, ...doubt] };
}

/** The commits of the caller's other tasks that are in review or wait to land. Each lands only as that task. */
async function waitingHeads(bus: Pick<Bus, 'task' | 'tasks'>, options: CallOptions): Promise<string[]> {
  const { tasks } = await bus.tasks({ mine: true, status: [...SUBMITTED_STATUSES], newestFirst: true }, options);
  const whole = await Promise.all(tasks.map(({ id }) => bus.task({ id }, options)));
  return whole.flatMap(({ task }) => task.git?.head ?? []);
}

function readWork(env: Environment, task: Task, tree: WorkingTree, waiting: string[]): Work {
  const machine = surveyMachine(env);
  const { git, status, record } = inspectWorktree(machine, new GitReader(tree, env));
  const { head, branch } = status;
  const history = new History(git);

  // What the branch has merged from the main or the landing branch is no work of its own.
  const shared = [settingsOfProject(tree.root, env).landOn, history.mainBranch()];
  const tips = shared.includes(branch ?? '') ? [] : shared.flatMap((name) => (name && history.tipOf(name)) ?? []);
  const known = (commits: (string | null | undefined)[]): string[] =>
    commits.flatMap((commit) => (commit && history.has(commit) ? commit : []));
  const accepted = [...known(task.inputs.map((input) => input.git?.head)), ...tips];
  const others = [...known([task.git?.base]), ...accepted];
  // What the branch held before the claim lands too, so a reviewer must see it.
  const starts = task.land && tips.length > 0 ? [...accepted, ...known(waiting)] : others;
  const diffBase = head === null ? undefined : history.lastShared(head, starts);

  // Another live agent's changes are not the holder's, and nor is what lay there untouched before the work began.
  const since = task.git?.worktree === tree.root ? Date.parse(task.git.since) : 0;
  const uncommitted = record.files.filter(({ path: file, state, editors }) => {
    if (state !== 'changed') return false;
    if (editors.some(({ agent }) => agent === task.holder && agent !== null)) return true;
    const isAnothers = editors.some(({ agent }) => agent !== null && machine.live.has(agent));
    return !isAnothers && stateOf(path.join(tree.root, file)).changedAt >= since;
  });
  return {
    worktree: tree.root,
    branch,
    head,
    at: new Date().toISOString(),
    diffBase,
    commits: head === null ? 0 : history.countOwn(head, others),
    uncommitted: uncommitted.slice(0, LIMITS.uncommittedNamed).map((file) => file.path),
    unfinished: history.unfinished(),
    diff: task.review === undefined || head === null ? undefined : cut(history.diff(diffBase, head)),
  };
}

const CUT = '\n(The diff is cut here.)\n';

function cut(diff: string): string {
  return diff.length <= LIMITS.diffLength ? diff : diff.slice(0, LIMITS.diffLength - CUT.length).toWellFormed() + CUT;
}

/** A task's change: its commits once it is completed, and until then its worktree as it is. */
export function diffOfTask(origin: Origin, task: Task): string {
  const { id, git } = task;
  const own = treeAt(origin);
  if (!git)
    throw new BusError('no_diff', `The task ${id} has no diff, since it has not been claimed in a git worktree.`);
  if (!own)
    throw new BusError('outside_project', `This folder is in no git worktree. Run this in the repository of ${id}.`);

  const tree = git.head === null ? recordedTree(task, own) : own;
  const history = tree && new History(new GitReader(tree, origin.env));
  const from = git.diffBase ?? git.base ?? undefined;
  if (!history || [from, git.head ?? undefined].some((commit) => commit !== undefined && !history.has(commit))) {
    throw new BusError(
      'no_diff',
      `The code of ${id} is not in this repository. Fetch its branch from its author's. A request for its review holds the diff too: crewline thread ${task.thread}`,
    );
  }
  return history.diff(from, git.head ?? undefined);
}
