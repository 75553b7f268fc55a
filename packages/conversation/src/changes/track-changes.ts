// What every hook does for the record of who changed what. Most only append a line, and load nothing more.
import path from 'node:path';
import { findWorkingTree, readHeadCommit, realFile, realPath } from '@crewline/git';
import { MARK, type Action, type HookReply } from '@crewline/harness';
import { inert, withTimeout } from '@crewline/helpers';
import { locateHome } from '@crewline/home';
import { toBusError, type Bus, type Caller } from '@crewline/protocol/wire';
import {
  baseOf,
  isWithin,
  logCall,
  readFollowUp,
  stateOf,
  surveyMachine,
  updateConversation,
  worktreesSharing,
  type Edit,
} from '@crewline/worktrees';
import { timeLeftMs } from '../hooks/deadline.ts';
import { detach } from '../hooks/detach.ts';
import { isLastOfTurn, type Hook } from '../hooks/read-hook.ts';
import { callerOf } from '../hooks/report.ts';
import { busClient, type Host } from '../host.ts';
import type { Review } from './review-changes.ts';

const MAY_RUN_GIT = /\b(git|gh)\b/;

/** The conversation's bus, and its hook as from the folder that puts it on that bus. */
interface Reporter {
  bus: Bus;
  hook: Hook;
}

function baseOfHook({ adapter, event, env }: Hook): string {
  return baseOf(locateHome(env), adapter.name, event.conversation);
}

/** Notes where the conversation works, before the bus is asked anything. */
export function noteConversation(hook: Hook): void {
  const { event, env, cwd, harness } = hook;
  const supervisor = env.CREWLINE_TOKEN ? env.CREWLINE_SUPERVISOR : undefined;
  updateConversation(baseOfHook(hook), {
    process: supervisor ?? harness?.key ?? null,
    // A subagent may work in a worktree of its own.
    ...(event.subagent === undefined && cwd !== undefined && { worktree: findWorkingTree(cwd)?.root ?? null }),
    ...(event.moment === 'start' && { hasLeft: false }),
    ...(event.moment === 'end' && supervisor === undefined && { hasLeft: true }),
  });
}

/** Notes who the bus says that the conversation is. Null means that its agent has left. */
export function noteAlias(hook: Hook, alias: string | null): void {
  if (hook.event.moment !== 'end')
    updateConversation(baseOfHook(hook), alias === null ? { hasLeft: true } : { alias, hasLeft: false });
}

/** What to say to a shell command that is about to run, if anything. */
export async function beforeCommand(hook: Hook): Promise<HookReply | undefined> {
  const call = callOf(hook);
  if (call?.command === undefined) return undefined;
  const { id, command, folder } = call;
  let reply: HookReply | undefined;
  try {
    if (MAY_RUN_GIT.test(command))
      reply = (await import('./review-changes.ts')).guardCommand(hook.env, {
        base: baseOfHook(hook),
        id,
        command,
        folder,
      });
  } catch (error) {
    const why = error instanceof RangeError ? error.message : toBusError(error).message;
    reply = {
      toUser: `${MARK} This command was not checked by the git guard, and no snapshot was taken: ${inert(why)}`,
    };
  }
  if (reply?.denial === undefined) logCall(baseOfHook(hook), { type: 'start', ...call });
  return reply;
}

export async function beforeEdit(hook: Hook): Promise<void> {
  const call = callOf(hook);
  if (!call) return;
  // The other agent's change may have been undone since the last look, and after this edit nothing would show that.
  const also = sharing(hook, call.files).filter((root) => call.files?.some((file) => isWithin(root, file)));
  if (also.length > 0) await review(hook, { also });
  logCall(baseOfHook(hook), { type: 'start', ...call });
}

/** No hook follows an edit that is denied. */
export function noteDenied(hook: Hook): void {
  const call = callOf(hook);
  if (call) logCall(baseOfHook(hook), { type: 'end', ...call });
}

/** For any moment that the bus hears of, and before it does, so that it can tell of an overlap at once. Gives notes for the person. */
export async function afterMoment(hook: Hook, reporter: Reporter): Promise<string[]> {
  const { moment, subagent, action } = hook.event;
  const base = baseOfHook(hook);
  const call = callOf(hook);
  const endsTurn = subagent === undefined && isLastOfTurn(moment);
  if (call) logCall(base, { type: 'end', ...call, edits: action?.hasFailed ? [] : call.files?.map(editOf) });
  else if (endsTurn || (moment === 'prompt' && subagent === undefined)) logCall(base, { type: 'rest' });

  const isFollowedUp = call?.command !== undefined && readFollowUp(base)?.call === call.id;
  const also = sharing(hook, call?.files);
  if (!endsTurn && !isFollowedUp && also.length === 0) return [];
  return review(hook, { also, endsTurn, endedCall: call?.id }, reporter);
}

function callOf({
  event: { action, subagent },
  cwd,
}: Hook): (Omit<Action, 'hasFailed'> & { folder: string; bySubagent?: true }) | undefined {
  if (!action || cwd === undefined) return undefined;
  return {
    id: action.id,
    command: action.command,
    folder: realPath(path.resolve(cwd, action.folder ?? '.')),
    files: action.files?.map((file) => realFile(path.resolve(cwd, file))),
    ...(subagent !== undefined && { bySubagent: true }),
  };
}

function editOf(file: string): Edit {
  const tree = findWorkingTree(path.dirname(file));
  return { file, stamp: stateOf(file).stamp, head: tree && readHeadCommit(tree.gitDirectory) };
}

function sharing(hook: Hook, files: string[] | undefined): string[] {
  return files === undefined ? [] : worktreesSharing(surveyMachine(hook.env), baseOfHook(hook), files);
}

type Order = Pick<Review, 'also' | 'endedCall' | 'endsTurn'>;

/** It may take half of the hook's time. What does not fit goes to a process that has all the time it needs. */
async function review(hook: Hook, order: Order, reporter?: Reporter): Promise<string[]> {
  const { adapter, env, cwd: folder, host } = reporter?.hook ?? hook;
  if (folder === undefined) return [];
  const whole = { ...order, base: baseOfHook(hook), folder };
  const deadline = Date.now() + timeLeftMs(host, false) / 2;
  let notes: string[] = [];
  try {
    const reviewed = (await import('./review-changes.ts')).reviewChanges({ ...whole, env, deadline });
    ({ notes } = reviewed);
    if (reporter)
      await withTimeout(reviewed.report(reporter.bus), Math.max(1, deadline - Date.now()), () => new Error('late'));
  } catch {
    if (reporter) detach(adapter, '--review', { review: whole, caller: callerOf(reporter.hook) }, host);
  }
  return notes;
}

export async function runReview([order = '']: string[], { env }: Host): Promise<void> {
  const { review: given, caller } = JSON.parse(order) as { review: Omit<Review, 'env'>; caller: Caller };
  await (await import('./review-changes.ts')).reviewChanges({ ...given, env }).report(busClient({ env }, caller));
}
