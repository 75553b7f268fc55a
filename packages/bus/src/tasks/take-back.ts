import { BUS_SENDER } from '@crewline/protocol';
import type { Change, TaskRecord } from '@crewline/store';
import type { Batch } from '../engine/batch.ts';
import { creatorOf, offer, taskNotice } from './task-mail.ts';
import { idOf, isReady, putTask } from './task-record.ts';

/** Reopens a task whose holder has gone, and tells both sides. `why` is about the holder. */
export async function takeTaskBack(batch: Batch, held: TaskRecord, why: string): Promise<Change[]> {
  const id = idOf(held.number);
  const holder = held.holder ?? '';
  const task: TaskRecord = { ...held, status: 'open', holder: null, lease: null, updatedAt: batch.now };
  const changes: Change[] = [
    putTask(task, 'task.updated', BUS_SENDER),
    {
      type: 'add-task-step',
      task: task.number,
      step: { at: batch.now, by: BUS_SENDER, status: 'open', note: `Taken back from ${holder}: ${why}.` },
    },
  ];

  const body = `The task ${id} was taken back from ${holder}: ${why}. It is open again, and ${holder} can no longer update it without a new claim.\n`;
  for (const told of await batch.agents([...new Set([(await creatorOf(batch, task)).alias, holder])])) {
    changes.push(...taskNotice(batch, task, told, `Task ${id} is open again`, body));
  }
  return isReady(task) ? [...changes, ...(await offer(batch, task, { except: holder }))] : changes;
}
