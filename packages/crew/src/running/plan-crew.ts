import path from 'node:path';
import { Repository } from '@crewline/git';
import { launchOf, withoutHarnessMarks } from '@crewline/harness/launch';
import { isSetUp, type Installation } from '@crewline/harness/setup';
import type { Environment, Home } from '@crewline/home';
import { checkoutOf } from '@crewline/identity';
import { BusError, decodeText, LIMITS, OPERATOR, quote } from '@crewline/protocol/wire';
import { tasksHeldAtOnce, type AdmittedMember, type RunBlock } from '@crewline/roster';
import { findProgram } from '@crewline/source-ladder';
import { capsuleFiles, ROSTER_FILE, type AdmittedProject } from '../project/index.ts';

export interface MemberPlan {
  name: string;
  capsule: string;
  version: string;
  sha256: string;
  entry: boolean;
  holds: number;
  calls: string[];
  /** The very bytes that admission verified. */
  zip: Uint8Array;
  files: string[];
  /** For a harness, `prompt` is the text. */
  run: RunBlock;
  /** What the person should know of its harness before approving it. */
  warning?: string;
}

/** Whether a word of a member's command stands for a file of its capsule. */
export function isCapsuleFile({ files }: MemberPlan, word: string): boolean {
  return files.includes(path.normalize(word));
}

/** All that a supervisor needs. It crosses to that process whole, so nothing is read a second time. */
export interface CrewPlan {
  rosterFolder: string;
  startedIn: string;
  workFolder: string;
  env: Environment;
  hasWorktrees: boolean;
  hasWindows: boolean;
  members: MemberPlan[];
  warnings: string[];
}

interface CallContext {
  cwd: string;
  env: Environment;
  home: Home;
  installation: Installation;
  worktrees: boolean;
  tmux: boolean;
}

const cannotStart = (cause: string, details = {}): BusError =>
  new BusError('cannot_start', `${cause} No member was started.`, details);

/** Refuses whatever can be known to fail before anything runs. */
export function planCrew({ folder, roster }: AdmittedProject, context: CallContext): CrewPlan {
  const { cwd, home, worktrees, tmux } = context;
  if (roster.members.length > LIMITS.crewMembers)
    throw cannotStart(`A crew runs at most ${LIMITS.crewMembers} members. Split the roster.`);

  // Members find this build of Crewline first, and some Node in any case.
  const PATH = [path.dirname(home.launcher), context.env.PATH, path.dirname(process.execPath)].filter(Boolean);
  const env = { ...withoutHarnessMarks(context.env), PATH: PATH.join(path.delimiter) };
  const workFolder = workFolderOf(folder, cwd);
  const members = roster.members.map((member): MemberPlan => {
    const { name, capsule, version, sha256, entry, manifest, artifact } = member;
    const calls = roster.edges.filter(({ from }) => from === name).map(({ to }) => to);
    const described = { name, capsule, version, sha256, entry, holds: tasksHeldAtOnce(manifest), calls };
    return { ...described, zip: artifact.bytes, ...howToRun(member, { ...context, env, cwd: workFolder }) };
  });

  const hasWindows = tmux && members.some(({ run }) => 'harness' in run);
  if (hasWindows && !findProgram('tmux', env))
    throw cannotStart('tmux is not on the PATH. Install it, or drop --tmux.');
  const repository = new Repository(env, workFolder);
  if (worktrees && repository.head() === undefined)
    throw cannotStart(`--worktrees needs a git repository with a commit, and ${quote(workFolder)} is in none.`);
  const warnings = [
    tmux && !hasWindows && 'No member is a coding agent, so --tmux opens no window.',
    worktrees &&
      repository.hasUncommittedChanges() &&
      'The worktrees start from the last commit, without your uncommitted changes.',
  ].filter((warning) => warning !== false);
  const folders = { rosterFolder: folder, startedIn: cwd, workFolder };
  return { ...folders, env, hasWorktrees: worktrees, hasWindows, members, warnings };
}

/** Members work where `up` was run, if that is in the roster's repository. */
function workFolderOf(rosterFolder: string, cwd: string): string {
  const [ours, theirs] = [cwd, rosterFolder].map((folder) => checkoutOf(path.join(folder, ROSTER_FILE)));
  const isAround = ours !== undefined || !path.relative(cwd, rosterFolder).startsWith('..');
  return ours === theirs && isAround ? cwd : rosterFolder;
}

function howToRun(
  member: AdmittedMember,
  { cwd, env, home, installation, tmux }: CallContext,
): Pick<MemberPlan, 'files' | 'run' | 'warning'> {
  const { name, capsule, version, manifest, artifact } = member;
  const refuse = (cause: string): BusError =>
    cannotStart(`The member ${name} (${capsule}@${version}) ${cause}`, { member: name });
  if (name === OPERATOR) throw refuse('has the name by which members reach the person. Give it another.');
  const run = manifest.crewline;
  if (!run) throw refuse('has no crewline: block in its murmur.yaml to say how it runs. Add a command or a harness.');

  const contents = capsuleFiles(artifact.bytes);
  const fileNamed = (typed: string): (typeof contents)[number] | undefined =>
    contents.find((file) => file.path === path.normalize(typed));
  function requireProgram(program = ''): void {
    const own = fileNamed(program);
    if (own && !own.isExecutable) throw refuse(`runs ${quote(program)}, which is not executable. Make it so.`);
    const searched = program.includes('/') ? { PATH: path.resolve(cwd, path.dirname(program)) } : env;
    const isFound = program === 'crewline' || findProgram(path.basename(program), searched) !== undefined;
    if (!own && !isFound)
      throw refuse(`runs ${quote(program)}, which is neither in the capsule nor on the PATH. Install it.`);
  }

  const files = contents.map((file) => file.path);
  if ('command' in run) {
    requireProgram(run.command[0]);
    return { files, run };
  }
  const prompt = fileNamed(run.prompt);
  if (!prompt) throw refuse(`has no prompt file ${quote(run.prompt)}. Add it, and pack the capsule again.`);
  const request = { prompt: '', args: run.args, launcher: home.launcher, scratch: home.crews, env };
  const { command, needsSetup, warning } = launchOf(run.harness, { ...request, mode: tmux ? 'window' : 'turn' });
  requireProgram(command[0]);
  if (needsSetup && !isSetUp(run.harness, { home, env, installation }))
    throw refuse(`would have no Crewline tools. First run: crewline setup ${run.harness}.`);
  const text = decodeText(prompt.read(), `The prompt of ${name}`).replace(/^\uFEFF/, '');
  return { files, run: { ...run, prompt: text }, warning };
}
