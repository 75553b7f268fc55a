import { BusError, type ParsedInput } from '@crewline/protocol';
import type { Call, Runtime } from '../runtime.ts';
import { creatorOf, taskMail } from './task-mail.ts';
import { addStep, describeTask, findTaskFor, putTask, taskIdOf } from './task-record.ts';
import { writeTask, type TaskAnswer } from './task-write.ts';

/** Whoever may see a task may comment on it. An agent that claims it later finds the comment in its history. */
export function commentOnTask(runtime: Runtime, input: ParsedInput<'commentOnTask'>, call: Call): Promise<TaskAnswer> {
  return writeTask(runtime, call, ['commentOnTask', input], async (batch, sender) => {
    const task = await findTaskFor(batch, sender, input.id);
    if (input.text.trim() === '') throw new BusError('blank_body', 'The comment is blank. Give it some text.');

    const by = sender.alias;
    const step = { at: batch.now, by, status: task.status, note: input.text, kind: 'comment' } as const;
    const concerned = new Set([(await creatorOf(batch, task)).alias, task.holder ?? by]);
    concerned.delete(by);
    const mail = await taskMail(
      batch,
      task,
      { from: by, to: await batch.agents([...concerned]) },
      { subject: `Comment on ${taskIdOf(task.number)}: ${task.title}`, body: input.text, kind: 'status' },
    );
    // The record is unchanged. Its event wakes those who follow the task, such as its vault.
    const changes = [putTask(task, task, 'task.commented', by), ...addStep(batch, task, step), ...mail];
    return { changes, result: { task: await describeTask(batch, task, { step }), warnings: [] } };
  });
}
