import { hash } from 'node:crypto';
import { groupBy } from '@crewline/helpers';
import { BUS_SENDER } from '@crewline/protocol';
import type { AgentRecord, Change, MessageRecord, TaskRecord } from '@crewline/store';
import type { Batch } from '../../engine/batch.ts';
import { sharedWith } from '../access/visibility.ts';
import { MAX_LISTED, noticesThread } from '../mail/bus-notice.ts';
import { planMessage } from '../mail/compose.ts';
import { withdraw } from '../mail/withdraw.ts';
import { taskIdOf, threadOf } from './task-record.ts';

/** More unread notices of one kind than this become a single one. */
export const MAX_ALIKE = 3;

/** How much of the newest unread mail is searched for alike notices. */
const LOOKS_BACK = 20;

/** The subject of the merged notice, which follows the number of tasks, and what its body says of them. */
const MERGED = {
  cancelled: ['tasks cancelled', 'These tasks are cancelled'],
  failed: ['tasks failed', 'These tasks have failed, since the member that they were for is gone'],
  lostNote: ['tasks lost their notes', 'These tasks are cancelled until their notes are put back in the vault'],
  takenBack: ['tasks are open again', 'These tasks were taken back from their holders, and are open again'],
  deadEnd: [
    'tasks that yours wait on will not be completed',
    'Tasks of yours cannot become ready unless these are reopened, or taken out of the order',
  ],
  reopenedUnder: [
    'tasks that you hold come after one that was reopened',
    'Go on with these only if the result of the reopened task does not matter',
  ],
} as const;

export interface TaskNotice {
  to: AgentRecord;
  task: TaskRecord;
  /** By default the task's. */
  thread?: string;
  subject: string;
  body: string;
}

/** Sends notices of one kind. Those with the same sender and the same `words` are alike, and many of them are merged. */
export async function tellOfTasks(
  batch: Batch,
  kind: keyof typeof MERGED,
  notices: readonly TaskNotice[],
  { from = BUS_SENDER, words }: { from?: string; words?: string } = {},
): Promise<Change[]> {
  const alike = words === undefined ? kind : `${kind} ${hash('sha256', words, 'base64url').slice(0, 12)}`;
  const fromProject = sharedWith(await batch.agent(from));
  const send = ({ to, task, thread = threadOf(task), subject, body }: TaskNotice, merged?: Tally): Change[] => {
    const context = { task: taskIdOf(task.number), status: task.status, alike, ...merged };
    const envelope = { from, fromProject, recipients: [to], thread };
    return planMessage(batch, envelope, { subject, body, kind: 'status', context }).changes;
  };

  const changes: Change[] = [];
  for (const [alias, theirs] of groupBy(notices, ({ to }) => to.alias)) {
    const earlier = await unreadAlike(batch, alias, from, alike);
    const tally = sum([
      ...earlier.map(tallyOf),
      ...theirs.map(({ task }) => ({ tasks: [taskIdOf(task.number)], count: 1 })),
    ]);
    if (tally.count <= MAX_ALIKE) {
      changes.push(...theirs.flatMap((notice) => send(notice)));
      continue;
    }

    for (const message of earlier) changes.push(...(await withdraw(batch, message, [alias])));
    const [subject, lead] = MERGED[kind];
    const rest = tally.count - tally.tasks.length;
    const list = `${lead}: ${tally.tasks.join(', ')}${rest > 0 ? ` and ${rest} more` : ''}.\n`;
    const body = words === undefined ? list : `${words.trimEnd()}\n\n${list}`;
    changes.push(
      ...send({ ...theirs[0], thread: noticesThread(alias), subject: `${tally.count} ${subject}`, body }, tally),
    );
  }
  return changes;
}

/** Takes back the bus's unread notices of this kind about this task alone. A merged one is still true of the others. */
export async function withdrawNotices(
  batch: Batch,
  kind: keyof typeof MERGED,
  { number }: TaskRecord,
  alias: string,
): Promise<Change[]> {
  const changes: Change[] = [];
  for (const message of await unreadAlike(batch, alias, BUS_SENDER, kind)) {
    const { tasks, count } = tallyOf(message);
    if (count === 1 && tasks[0] === taskIdOf(number)) changes.push(...(await withdraw(batch, message, [alias])));
  }
  return changes;
}

/** The first few tasks that a notice is about, and how many there are in all. */
interface Tally {
  tasks: string[];
  count: number;
}

async function unreadAlike(batch: Batch, alias: string, from: string, alike: string): Promise<MessageRecord[]> {
  const query = { alias, status: 'unread', order: 'newest', filter: {}, limit: LOOKS_BACK } as const;
  const { entries } = await batch.read((store) => store.readInbox(query));
  return entries
    .map(({ message }) => message)
    .filter(({ header }) => header.from === from && header.context?.alike === alike)
    .reverse();
}

function tallyOf({ header: { context = {} } }: MessageRecord): Tally {
  const { task, tasks, count } = context;
  const ids = (Array.isArray(tasks) ? tasks : [task]).filter((id) => typeof id === 'string');
  return { tasks: ids, count: typeof count === 'number' ? count : 1 };
}

function sum(tallies: readonly Tally[]): Tally {
  const named = tallies.flatMap(({ tasks }) => tasks);
  const distinct = [...new Set(named)];
  const count = tallies.reduce((total, tally) => total + tally.count, 0) - (named.length - distinct.length);
  return { tasks: distinct.slice(0, MAX_LISTED), count };
}
