import type { Output } from '@crewline/protocol';
import type { Change, TaskRecord, TaskStep } from '@crewline/store';
import type { Batch, Plan } from '../../engine/batch.ts';
import { once } from '../../engine/once.ts';
import { identifySender, type Sender } from '../agents/actor.ts';
import type { Call, Runtime } from '../runtime.ts';
import { describeTask, findTask } from './task-record.ts';

export type TaskAnswer = Output<'createTask'>;

/** A task as it will be, the step that brings it there, and all that follows. */
export interface PlannedTask {
  task: TaskRecord;
  step: TaskStep;
  changes: Change[];
}

export async function answerWith(
  batch: Batch,
  { task, step, changes }: PlannedTask,
  warnings: string[] = [],
): Promise<Plan<TaskAnswer>> {
  return { changes, result: { task: await describeTask(batch, task, { step }), warnings } };
}

/** Every write to a task is made once for its key, so a retried claim never takes a second task. */
export function writeTask(
  runtime: Runtime,
  { caller, key }: Call,
  request: unknown,
  decide: (batch: Batch, sender: Sender) => Promise<Plan<TaskAnswer>>,
): Promise<TaskAnswer> {
  return runtime.write(async (batch) => {
    const sender = await identifySender(batch, caller);
    return once(batch, {
      caller: sender.alias,
      key,
      request,
      decide: () => decide(batch, sender),
      outcomeOf: ({ task }) => task.id,
      recall: async (id) => ({ task: await describeTask(batch, await findTask(batch, id, undefined)), warnings: [] }),
    });
  });
}
