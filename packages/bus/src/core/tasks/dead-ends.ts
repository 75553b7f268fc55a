import { isFinalStatus } from '@crewline/protocol';
import type { Change, TaskRecord } from '@crewline/store';
import type { Batch } from '../../engine/batch.ts';
import type { Pace } from '../../engine/pace.ts';
import type { View } from '../../engine/view.ts';
import { MAX_LISTED } from '../mail/bus-notice.ts';
import { byCreator, creatorOf, idsOf } from './task-mail.ts';
import { tellOfTasks, withdrawNotices, type TaskNotice } from './task-notices.ts';
import { isDeadEnd, taskIdOf, threadOf, unmetOf } from './task-record.ts';

const PAGE = 200;

/** A warning for each unmet prerequisite that will never be completed as things stand. */
export function deadEndsAmong(unmet: readonly TaskRecord[]): string[] {
  return unmet
    .filter(({ status }) => isFinalStatus(status))
    .map(
      ({ number, status }) =>
        `It comes after ${taskIdOf(number)}, which is ${status}, so it is not ready until that is reopened and completed.`,
    );
}

/** Whoever ends a task learns what it leaves stuck from the answer, and gets no mail about it. */
export async function stuckWarnings(view: View, ended: TaskRecord): Promise<string[]> {
  if (!isDeadEnd(ended)) return [];
  const stuck = await view.read(async (store) =>
    store.findTasks(await store.listTasksAfter(ended.number, { onlyOpen: true, limit: MAX_LISTED + 1 })),
  );
  const ids = idsOf(stuck.toSorted((a, b) => a.number - b.number));
  return stuck.length > 0
    ? [`What comes after it cannot become ready: ${ids}. Take it out of their order, or cancel them.`]
    : [];
}

/**
 * The numbers of the open tasks whose creators must hear that this one has ended. If it was itself behind a dead end,
 * those further on have heard already, and a chain that is cancelled link by link is not walked for each.
 */
export async function stuckBehind(view: View, ended: TaskRecord, limit?: number): Promise<number[]> {
  const wasStuck = ended.unmet > 0 && (await wasKnownToBeStuck(view, ended));
  const numbers = await view.read((store) =>
    wasStuck
      ? store.listDependents(ended.number, 0, limit ?? Number.MAX_SAFE_INTEGER)
      : store.listTasksAfter(ended.number, { onlyOpen: true, limit }),
  );
  return numbers.sort((a, b) => a - b);
}

/** The notices of an earlier dead end cover only the tasks that existed then. */
async function wasKnownToBeStuck(view: View, ended: TaskRecord): Promise<boolean> {
  const [newest] = await view.read(async (store) => store.findTasks([await store.lastTaskNumber()]));
  return (await unmetOf(view, ended.after)).some(
    (first) => isDeadEnd(first) && (newest?.createdAt ?? 0) < first.updatedAt && first.updatedAt < ended.updatedAt,
  );
}

/** Takes back the unread notices that a task which has been reopened holds others up. */
export async function withdrawDeadEnd(batch: Batch, reopened: TaskRecord): Promise<Change[]> {
  const numbers = await batch.read((store) => store.listTasksAfter(reopened.number, { onlyOpen: true, limit: PAGE }));
  const changes: Change[] = [];
  for (const [first] of byCreator(await batch.read((store) => store.findTasks(numbers))))
    changes.push(...(await withdrawNotices(batch, 'deadEnd', reopened, (await creatorOf(batch, first)).alias)));
  return changes;
}

/** As many of each creator's open tasks as a notice needs. */
export async function firstOfEachCreator(view: View, numbers: readonly number[], pace?: Pace): Promise<TaskRecord[]> {
  const counts = new Map<string, number>();
  const first: TaskRecord[] = [];
  for (let start = 0; start < numbers.length; start += PAGE) {
    await pace?.();
    for (const task of await view.read((store) => store.findTasks(numbers.slice(start, start + PAGE)))) {
      const count = counts.get(task.creator) ?? 0;
      if (task.status !== 'open' || count > MAX_LISTED) continue;
      counts.set(task.creator, count + 1);
      first.push(task);
    }
  }
  return first;
}

export async function tellOfDeadEnd(
  batch: Batch,
  ended: TaskRecord,
  stuck: readonly TaskRecord[],
  by: string,
): Promise<Change[]> {
  const id = taskIdOf(ended.number);
  const notices: TaskNotice[] = [];
  for (const [first, ids] of byCreator(stuck)) {
    const to = await creatorOf(batch, first);
    if (to.alias === by) continue;
    notices.push({
      to,
      task: ended,
      thread: threadOf(first),
      subject: `Your tasks wait on ${id}, which is ${ended.status}`,
      body: `${id} is ${ended.status}, so what comes after it cannot become ready: ${ids}.\n\nHave ${id} reopened, take it out of the order, or cancel them.\n`,
    });
  }
  return tellOfTasks(batch, 'deadEnd', notices);
}
