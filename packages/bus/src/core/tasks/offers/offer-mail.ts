import { PRIORITIES, type Priority } from '@crewline/format';
import { BUS_SENDER } from '@crewline/protocol';
import type { AgentRecord, Change, OfferMessage, TaskRecord } from '@crewline/store';
import type { Batch, Steps } from '../../../engine/batch.ts';
import { isWakePending } from '../../attention/wake.ts';
import { planMessage } from '../../mail/compose.ts';
import { messageWithId } from '../../mail/message-file.ts';
import { unreadBy, withdraw } from '../../mail/withdraw.ts';
import { activityOf } from '../../status/activity.ts';
import { taskMail } from '../task-mail.ts';
import { authorOf, isInPool, taskIdOf } from '../task-record.ts';
import { offerText } from './offer-text.ts';

/** What a batch has done to the ready tasks of one target. */
export interface News {
  /** The tasks that have become ready, or have been opened anew. */
  offered: Set<number>;
  reworded: Set<number>;
  claimers: Set<string>;
}

/** Whom it goes to, and which of them it must not wake. */
interface Recipients {
  to: readonly AgentRecord[];
  quietFor?: string[];
}

export function termsOf(task: TaskRecord): NonNullable<TaskRecord['offer']> {
  return task.offer ?? { at: task.updatedAt, from: authorOf(task), except: [authorOf(task)] };
}

export const isOfferedTo = (task: TaskRecord, alias: string): boolean => !termsOf(task).except.includes(alias);

export const outranks = (one: Priority, other: Priority): boolean =>
  PRIORITIES.indexOf(one) < PRIORITIES.indexOf(other);

/** Sends one task with its text. Nobody gets mail from themselves, so the bus tells a taker who is also its sender. */
export async function offerTask(batch: Steps, task: TaskRecord, { to, quietFor }: Recipients): Promise<OfferMessage[]> {
  if (to.length === 0) return [];
  const id = taskIdOf(task.number);
  const { from } = termsOf(task);
  const { priority, labels } = task;
  const text = await offerText(batch, task, from);
  const howTo = `Claim the task ${id} before you start, and update it with the result.${isInPool(task) ? ' It is in a pool: the first claim wins.' : ''}\n`;

  const toOthers = await taskMail(
    batch,
    task,
    { from, to: to.filter(({ alias }) => alias !== from), quietFor },
    {
      subject: `Task ${id}: ${task.title}`,
      body: text === '' ? howTo : `${text}\n\n${howTo}`,
      kind: 'todo',
      priority,
      labels,
    },
  );
  const toSender = await taskMail(
    batch,
    task,
    { from: BUS_SENDER, to: to.filter(({ alias }) => alias === from), quietFor },
    {
      subject: `Task ${id} is ready`,
      body: `All that ${id} comes after is completed, so it can be claimed.\n`,
      kind: 'todo',
      priority,
    },
  );
  return stageOffer(batch, [...toOthers, ...toSender], task.number, priority);
}

/** It names no task and no number, and so stays true for as long as any is ready. */
export function offerSummary(
  batch: Steps,
  { target, priority }: TaskRecord,
  { to, quietFor }: Recipients,
): OfferMessage[] {
  if (to.length === 0) return [];
  const envelope = { from: BUS_SENDER, fromProject: null, recipients: to, thread: `offers/${target}`, quietFor };
  const subject = isInPool({ target }) ? `Tasks are ready in the pool ${target}` : 'More tasks are ready for you';
  const body =
    'Claim a task without naming one, which gives you the next. Update it with the result, and go on until none is ready.\n';
  return stageOffer(
    batch,
    planMessage(batch, envelope, { subject, body, kind: 'todo', priority }).changes,
    null,
    priority,
  );
}

function stageOffer(batch: Steps, changes: Change[], task: number | null, priority: Priority): OfferMessage[] {
  batch.stage(changes);
  return changes.flatMap((change) =>
    change.type === 'add-message' ? { id: change.message.header.id, task, priority, to: change.message.header.to } : [],
  );
}

/** Those of its recipients who have not read it. */
export async function unreadOf(batch: Batch, { id }: OfferMessage): Promise<string[]> {
  const message = await messageWithId(batch, id);
  return message ? unreadBy(batch, message) : [];
}

export async function withdrawOffer(
  batch: Steps,
  { id, to }: OfferMessage,
  from: readonly string[] = to,
): Promise<void> {
  const message = from.length > 0 ? await messageWithId(batch, id) : undefined;
  if (message) batch.stage(await withdraw(batch, message, from));
}

/** Whether the agent has had the one turn that this mail is worth, and has ended it without reading the mail. */
export async function wasPassedOver(batch: Batch, { id }: OfferMessage, agent: AgentRecord): Promise<boolean> {
  if (activityOf(agent) !== 'idle' || isWakePending(agent.attention, batch.now)) return false;
  const message = await messageWithId(batch, id);
  return message !== undefined && message.position <= agent.attention.urgedUpTo;
}
