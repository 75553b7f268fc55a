import { isFinalStatus, LIMITS } from '@crewline/protocol';
import type { AgentRecord, Change, TaskRecord, TaskStep } from '@crewline/store';
import { sharedWith } from '../access/visibility.ts';
import { quietAmong } from '../access/wakers.ts';
import { agentOrOperator } from '../agents/operator.ts';
import type { Batch } from '../engine/batch.ts';
import { busNotice, MOST_LISTED } from '../mail/bus-notice.ts';
import { planMessage } from '../mail/compose.ts';
import { isUnread, updateDelivery } from '../mail/delivery-record.ts';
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
  { body, except, from = task.author ?? task.creator }: { body?: string; except?: string | null; from?: string } = {},
): Promise<Change[]> {
  const takers = (await takersOf(batch, task)).filter(({ alias }) => alias !== except);
  return offerTo(batch, task, takers, from, body);
}

async function offerTo(
  batch: Batch,
  task: TaskRecord,
  takers: AgentRecord[],
  from: string,
  body: string | undefined,
): Promise<Change[]> {
  const id = taskIdOf(task.number);
  const text = body ?? (await batch.read((store) => store.readTaskDetail(task.number, 0))).body;
  const howTo = `Claim the task ${id} before you start, and update it with the result.${isInPool(task) ? ' It is in a pool: the first claim wins.' : ''}\n`;
  return mail(batch, task, from, takers, {
    subject: `Task ${id}: ${task.title}`,
    body: text.trim() === '' ? howTo : `${text.trimEnd()}\n\n${howTo}`,
    kind: 'todo',
    priority: task.priority,
    labels: task.labels,
  });
}

/** Takes back the unread mail that holds a task's text. Gives whose it was. */
export async function withdrawOffers(
  batch: Batch,
  task: TaskRecord,
): Promise<{ changes: Change[]; aliases: string[] }> {
  const query = { thread: threadOf(task), fromEnd: true, after: 0, limit: LIMITS.pageSize };
  const id = taskIdOf(task.number);
  const offers = (await batch.read((store) => store.readThread(query))).filter(
    ({ header }) => header.kind === 'todo' && header.context?.task === id,
  );
  const [changes, aliases]: [Change[], string[]] = [[], []];
  for (const message of offers) {
    for (const delivery of (await batch.read((store) => store.listDeliveries(message.position))).filter(isUnread)) {
      changes.push(updateDelivery(message, { ...delivery, withdrawnAt: batch.now }, 'delivery.withdrawn'));
      aliases.push(delivery.alias);
    }
  }
  return { changes, aliases };
}

/** Gives a task's new text to its holder, or to those whose offer was withdrawn. Anybody else sees it at their claim. */
export async function tellNewText(
  batch: Batch,
  task: TaskRecord,
  body: string,
  unoffered: string[],
): Promise<Change[]> {
  const from = task.author ?? task.creator;
  if (isReady(task)) return offerTo(batch, task, await batch.agents(unoffered), from, body);
  const id = taskIdOf(task.number);
  return mail(batch, task, from, await batch.agents(task.lease && task.holder ? [task.holder] : []), {
    subject: `Task ${id} has changed: ${task.title}`,
    body: `${body.trimEnd()}\n\nThis is now the text of ${id}, which you hold.\n`.trimStart(),
    kind: 'todo',
    priority: task.priority,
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
