import { BUS_SENDER, LIMITS } from '@crewline/protocol';
import type { Change, TaskRecord } from '@crewline/store';
import type { Batch } from '../../engine/batch.ts';
import { busNotice } from '../mail/bus-notice.ts';
import { byCreator, creatorOf } from './task-mail.ts';
import { tellOfTasks, type TaskNotice } from './task-notices.ts';
import { addStep, authorOf, putTask, taskIdOf, threadOf } from './task-record.ts';

/** The keeper of leases comes back for the rest. */
const MAX_AT_ONCE = 200;

/** What a departure does to an agent's tasks: those it holds reopen, and the creators of those that wait for it are told. */
export async function leaveTasks(batch: Batch, alias: string, why: string): Promise<Change[]> {
  const changes = await takeTasksBack(batch, await batch.read((store) => store.listHeldTasks(alias)), why);

  const waiting = (await openFor(batch, alias)).filter(({ creator }) => creator !== alias);
  for (const [first, ids] of byCreator(waiting)) {
    const body = `${alias} is gone: ${why}. These tasks are for it alone, and wait until it comes back or you reassign them: ${ids}.\n`;
    changes.push(
      ...busNotice(batch, await creatorOf(batch, first), {
        subject: `${alias} left with your tasks open`,
        body,
        priority: 'low',
        thread: threadOf(first),
      }),
    );
  }
  return changes;
}

async function openFor(batch: Batch, alias: string): Promise<TaskRecord[]> {
  const query = {
    statuses: ['open'],
    onlyReady: false,
    for: { alias, targets: [alias] },
    limit: LIMITS.largestPage,
  } as const;
  const tasks: TaskRecord[] = [];
  for (;;) {
    const page = await batch.read((store) => store.listTasks({ ...query, after: tasks.at(-1)?.number ?? 0 }));
    tasks.push(...page);
    if (page.length < query.limit) return tasks;
  }
}

/** Reopens tasks whose holder has gone, and tells both sides. `why` is about the holder. */
export async function takeTasksBack(batch: Batch, held: readonly TaskRecord[], why: string): Promise<Change[]> {
  const changes: Change[] = [];
  const notices: TaskNotice[] = [];
  for (const before of held.slice(0, MAX_AT_ONCE)) {
    const [id, holder, from] = [taskIdOf(before.number), before.holder ?? '', authorOf(before)];
    const offer = { at: batch.now, from, except: [from, holder] };
    const task: TaskRecord = { ...before, status: 'open', holder: null, lease: null, offer, updatedAt: batch.now };
    changes.push(
      putTask(before, task, 'task.updated', BUS_SENDER),
      ...addStep(batch, task, {
        at: batch.now,
        by: BUS_SENDER,
        status: 'open',
        note: `Taken back from ${holder}: ${why}.`,
      }),
    );
    const body = `The task ${id} was taken back from ${holder}: ${why}. It is open again, and ${holder} can no longer update it without a new claim.\n`;
    for (const to of await batch.agents([...new Set([(await creatorOf(batch, task)).alias, holder])]))
      notices.push({ to, task, subject: `Task ${id} is open again`, body });
  }
  return [...changes, ...(await tellOfTasks(batch, 'takenBack', notices))];
}
