import { groupBy } from '@crewline/helpers';
import { isFinalStatus, isSubmittedStatus, LIMITS, quote } from '@crewline/protocol';
import type { AgentRecord, Change, TaskRecord, TaskStep } from '@crewline/store';
import type { Batch } from '../../engine/batch.ts';
import { sharedWith } from '../access/visibility.ts';
import { agentOrOperator } from '../agents/operator.ts';
import { MAX_LISTED } from '../mail/bus-notice.ts';
import { planMessage } from '../mail/compose.ts';
import { withdraw } from '../mail/withdraw.ts';
import { tellOfTasks } from './task-notices.ts';
import { authorOf, isReady, taskIdOf, threadOf } from './task-record.ts';

// Whatever holds somebody's words is mail from them, which can be answered. The bus's own notices hold only ids.

export function creatorOf(batch: Batch, { creator }: Pick<TaskRecord, 'creator'>): Promise<AgentRecord> {
  return agentOrOperator(batch, creator);
}

export function idsOf(tasks: readonly TaskRecord[]): string {
  const ids = tasks.slice(0, MAX_LISTED).map(({ number }) => taskIdOf(number));
  return ids.join(', ') + (tasks.length > MAX_LISTED ? ' and more' : '');
}

/** For each creator among these: its first task, and the ids of all of its own as a phrase. */
export function byCreator(tasks: readonly TaskRecord[]): [first: TaskRecord, ids: string][] {
  return [...groupBy(tasks, ({ creator }) => creator).values()].map((theirs) => [theirs[0], idsOf(theirs)]);
}

/** Mail in a task's thread. */
export async function taskMail(
  batch: Batch,
  task: TaskRecord,
  { from, to, quietFor }: { from: string; to: readonly AgentRecord[]; quietFor?: string[] },
  draft: Parameters<typeof planMessage>[2],
): Promise<Change[]> {
  if (to.length === 0) return [];
  const fromProject = sharedWith(await batch.agent(from));
  const envelope = { from, fromProject, recipients: to, thread: threadOf(task), quietFor };
  return planMessage(batch, envelope, { ...draft, context: { task: taskIdOf(task.number), status: task.status } })
    .changes;
}

/** Takes back what a holder has not read of a task's earlier texts. */
export async function withdrawOldText(batch: Batch, task: TaskRecord): Promise<Change[]> {
  const query = { thread: threadOf(task), fromEnd: true, after: 0, limit: LIMITS.pageSize };
  const latest = (await batch.read((store) => store.readThread(query))).find(
    ({ header }) => header.context?.task === taskIdOf(task.number) && header.subject?.startsWith(hasChanged(task)),
  );
  return latest ? withdraw(batch, latest, latest.header.to) : [];
}

const hasChanged = ({ number }: TaskRecord): string => `Task ${taskIdOf(number)} has changed:`;

/** Gives a task's new text to its holder. */
export async function tellNewText(batch: Batch, task: TaskRecord, body: string): Promise<Change[]> {
  const from = authorOf(task);
  const to = await batch.agents(task.lease && task.holder && task.holder !== from ? [task.holder] : []);
  return taskMail(
    batch,
    task,
    { from, to },
    {
      subject: `${hasChanged(task)} ${task.title}`,
      body: `${body.trimEnd()}\n\nThis is now the text of ${taskIdOf(task.number)}, which you hold.\n`.trimStart(),
      kind: 'todo',
      priority: task.priority,
    },
  );
}

/** Tells the creator of a result, a question or a return, and whoever had it of its being taken away. */
export async function announce(
  batch: Batch,
  before: TaskRecord,
  task: TaskRecord,
  { by, status, note }: TaskStep,
): Promise<Change[]> {
  const isProgress = status === 'claimed';
  if (isProgress && note === null) return [];

  const concerned = new Set([(await creatorOf(batch, task)).alias]);
  // An author whose work is accepted has nothing to do about that.
  const isHeld = before.lease !== null || (isSubmittedStatus(before.status) && status !== 'completed');
  const hadIt = isHeld ? before.holder : isReady(before) ? before.target : null;
  if (hadIt !== null && (status === 'open' || isFinalStatus(status))) concerned.add(hadIt);
  concerned.delete(by);
  // Whoever is asked for a review or a rework has mail of its own.
  if (isSubmittedStatus(before.status) && isProgress) concerned.delete(task.holder ?? '');
  if (status === 'in_review') concerned.delete(task.reviewer ?? '');
  const to = await batch.agents([...concerned]);

  const outcome =
    before.target === task.target ? (status === 'open' ? 'open again' : status) : `reassigned to ${task.target}`;
  const words = note === null || note.trim() === '' ? undefined : note;
  const subject = `Task ${taskIdOf(task.number)} ${isProgress ? 'in progress' : outcome}: ${task.title}`;
  const left = status === 'completed' && before.lease ? (task.git?.uncommitted ?? []) : [];
  const uncommitted = left.length > 0 ? `\n\nNot committed: ${left.map(quote).join(', ')}\n` : '';
  const body = (words ?? `The task ${taskIdOf(task.number)} is ${outcome}.\n`) + uncommitted;
  if (status === 'cancelled')
    return tellOfTasks(
      batch,
      'cancelled',
      to.map((agent) => ({ to: agent, task, subject, body })),
      { from: by, words },
    );
  return taskMail(
    batch,
    task,
    { from: by, to },
    {
      subject,
      body,
      kind: status === 'needs_input' ? 'question' : 'status',
      priority: isProgress || isSubmittedStatus(status) ? 'low' : 'normal',
    },
  );
}
