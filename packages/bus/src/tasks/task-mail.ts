import { isFinalStatus } from '@crewline/protocol';
import type { AgentRecord, Change, TaskRecord, TaskStep } from '@crewline/store';
import { sharedWith } from '../access/visibility.ts';
import { quietAmong } from '../access/wakers.ts';
import { agentOrOperator } from '../agents/operator.ts';
import type { Batch } from '../engine/batch.ts';
import { busNotice, MOST_LISTED } from '../mail/bus-notice.ts';
import { planMessage } from '../mail/compose.ts';
import { isInPool, isReady, taskIdOf, threadOf } from './task-record.ts';
import { takersOf } from './task-target.ts';

// Whatever holds somebody's words is mail from them, which can be answered. The bus's own notices hold only ids.

export function creatorOf(batch: Batch, { creator }: TaskRecord): Promise<AgentRecord> {
  return agentOrOperator(batch, creator);
}

/** For each creator among these: its first task, and the ids of all of its own as a phrase. */
export function byCreator(tasks: readonly TaskRecord[]): [first: TaskRecord, ids: string][] {
  const groups = new Map<string, [TaskRecord, ...TaskRecord[]]>();
  for (const task of tasks) {
    const theirs = groups.get(task.creator);
    if (theirs) theirs.push(task);
    else groups.set(task.creator, [task]);
  }
  return [...groups.values()].map((theirs) => {
    const ids = theirs.slice(0, MOST_LISTED).map(({ number }) => taskIdOf(number));
    return [theirs[0], ids.join(', ') + (theirs.length > MOST_LISTED ? ' and more' : '')];
  });
}

async function mail(
  batch: Batch,
  task: TaskRecord,
  from: string,
  to: AgentRecord[],
  draft: Parameters<typeof planMessage>[1],
): Promise<Change[]> {
  const recipients = [...new Map(to.map((agent) => [agent.alias, agent])).values()].filter(
    ({ alias }) => alias !== from,
  );
  if (recipients.length === 0) return [];
  const envelope = {
    from,
    fromProject: sharedWith(await batch.agent(from)),
    recipients,
    thread: threadOf(task),
    quietFor: draft.kind === 'todo' && isInPool(task) ? await quietAmong(batch, from, recipients) : undefined,
  };
  return planMessage(envelope, { ...draft, context: { task: taskIdOf(task.number), status: task.status } }, batch.now)
    .changes;
}

/** Tells whoever can take a task that has become ready, but for the one who has just let go of it. */
export async function offer(
  batch: Batch,
  task: TaskRecord,
  { body, except }: { body?: string; except?: string | null } = {},
): Promise<Change[]> {
  const id = taskIdOf(task.number);
  const text = body ?? (await batch.read((store) => store.readTaskDetail(task.number, 0))).body;
  const takers = (await takersOf(batch, task)).filter(({ alias }) => alias !== except);
  const howTo = `Claim the task ${id} before you start, and update it with the result.${isInPool(task) ? ' It is in a pool: the first claim wins.' : ''}\n`;
  return mail(batch, task, task.creator, takers, {
    subject: `Task ${id}: ${task.title}`,
    body: text.trim() === '' ? howTo : `${text.trimEnd()}\n\n${howTo}`,
    kind: 'todo',
    priority: task.priority,
    labels: task.labels,
  });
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

  const to = [await creatorOf(batch, task)];
  const hadIt = before.lease ? before.holder : isReady(before) ? before.target : null;
  if (hadIt !== null && (status === 'open' || isFinalStatus(status))) to.push(...(await batch.agents([hadIt])));
  const outcome =
    before.target === task.target ? (status === 'open' ? 'open again' : status) : `reassigned to ${task.target}`;
  return mail(batch, task, by, to, {
    subject: `Task ${taskIdOf(task.number)} ${isProgress ? 'in progress' : outcome}: ${task.title}`,
    body: note === null || note.trim() === '' ? `The task ${taskIdOf(task.number)} is ${outcome}.\n` : note,
    kind: status === 'needs_input' ? 'question' : 'status',
    priority: isProgress ? 'low' : 'normal',
  });
}

export function taskNotice(batch: Batch, task: TaskRecord, to: AgentRecord, subject: string, body: string): Change[] {
  return busNotice(batch, to, { subject, body, thread: threadOf(task) });
}
