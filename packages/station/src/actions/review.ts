import {
  BusError,
  isBusError,
  type Bus,
  type CallOptions,
  type Output,
  type Task,
  type TaskSummary,
} from '@crewline/protocol/wire';
import type { Subject } from '../subject.ts';

export type Diff = Extract<Subject, { kind: 'diff' }>;

/** Reads a task's change from git, which only the program around the station can do. */
export type DiffOf = (task: Task) => string;

const MAX_DIFF_LENGTH = 256 * 1024;
const SHORT_COMMIT = 12;

/** A task with its diff, both as they are at this moment. A diff that cannot be had comes with the reason. */
export async function loadDiff(bus: Bus, id: string, diffOf: DiffOf): Promise<Diff> {
  const { task } = await bus.task({ id });
  try {
    const whole = diffOf(task);
    return { kind: 'diff', task, text: whole.slice(0, MAX_DIFF_LENGTH), isCut: whole.length > MAX_DIFF_LENGTH };
  } catch (error) {
    if (!isBusError(error)) throw error;
    return { kind: 'diff', task, text: '', isCut: false, problem: error.message };
  }
}

/** Nobody approves their own work. */
export function isApprovable({ status, holder }: TaskSummary, viewer: string): boolean {
  return status === 'in_review' && holder !== viewer;
}

export function shortHeadOf({ git }: Task): string | undefined {
  return git?.head?.slice(0, SHORT_COMMIT);
}

export function approvalQuestion({ task, isCut, problem }: Diff): string {
  const commit = shortHeadOf(task);
  if (commit === undefined) return `Approve ${task.id}?`;
  const unseen = problem !== undefined ? ', without its diff' : isCut ? ', with its diff cut' : '';
  return `Approve ${task.id} at ${commit}${unseen}?`;
}

/** Approves what was shown, and nothing that its author has completed since. */
export async function approveShown(bus: Bus, { task }: Diff): Promise<string> {
  const { id, updated, git } = task;
  const commit = git?.head ?? undefined;
  // Without a commit to name, only the time tells one completion from the next.
  if (commit === undefined && (await bus.task({ id })).task.updated !== updated)
    throw new BusError('task_refused', `The task ${id} has changed since it was shown. Look at it again.`);
  return describeAnswer('Approved', await bus.approveTask({ id, commit }));
}

export async function sendBack(bus: Bus, { id }: TaskSummary, note: string, options: CallOptions): Promise<string> {
  return describeAnswer('Sent back', await bus.reworkTask({ id, note }, options));
}

function describeAnswer(verb: string, { task, warnings }: Output<'approveTask'>): string {
  const { id, status, holder, target } = task;
  const whose = status === 'claimed' ? ` by ${holder ?? ''}` : status === 'open' ? ` for ${target}` : '';
  return [`${verb} ${id}, which is ${status}${whose} now.`, ...warnings].join(' ');
}
