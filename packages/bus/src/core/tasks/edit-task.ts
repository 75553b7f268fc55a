import { BusError, type ParsedInput } from '@crewline/protocol';
import type { Change, TaskRecord } from '@crewline/store';
import type { Batch } from '../../engine/batch.ts';
import { isHumanActor, type Sender } from '../agents/actor.ts';
import type { Call, Runtime } from '../runtime.ts';
import { taskMail, tellNewText, withdrawOldText } from './task-mail.ts';
import { addStep, authorOf, describeTask, findTaskFor, putTask, taskIdOf } from './task-record.ts';
import { writeTask, type TaskAnswer } from './task-write.ts';
import { checkTransition, refuseTask } from './transitions.ts';

const FIELDS = ['title', 'body', 'priority'] as const;

export function editTask(runtime: Runtime, input: ParsedInput<'editTask'>, call: Call): Promise<TaskAnswer> {
  return writeTask(runtime, call, ['editTask', input], async (batch, sender) => {
    if (FIELDS.every((field) => input[field] === undefined))
      throw new BusError('invalid_input', 'There is nothing to change. Give a title, a body or a priority.');
    const before = await findTaskFor(batch, sender, input.id);
    checkTransition(sender, before, 'edit', before.status);
    if (before.inNote)
      throw refuseTask(before, 'task_refused', `It follows a note in the vault ${before.inNote.vault}. Edit the note.`);

    const old = { ...before, ...(await batch.read((store) => store.readTaskDetail(before.number, 0))) };
    const { title = old.title, body = old.body, priority = old.priority } = input;
    const changed = FIELDS.filter((field) => input[field] !== undefined && input[field] !== old[field]);
    if (changed.length === 0) {
      const warnings = ['It says that already, so nothing was changed.'];
      return { changes: [], result: { task: await describeTask(batch, before), warnings } };
    }

    const hasNewBody = changed.includes('body');
    // An agent's words must not pass for a person's: neither its new title, nor its body under a person's new title.
    const isAuthor = hasNewBody || (changed.includes('title') && !isHumanActor(sender));
    const task = { ...(isAuthor ? writtenBy(before, sender) : before), title, priority, updatedAt: batch.now };
    const note = `Changed its ${new Intl.ListFormat('en-GB').format(changed)}.`;
    const step = { at: batch.now, by: sender.alias, status: task.status, note, kind: 'edit' } as const;
    const changes: Change[] = [putTask(before, task, 'task.reworded', sender.alias), ...addStep(batch, task, step)];
    if (hasNewBody) {
      changes.push({ type: 'put-task-body', task: task.number, body });
      changes.push(...(await withdrawOldText(batch, task)), ...(await tellNewText(batch, task, body)));
    } else {
      changes.push(...(await tellOfEdit(batch, task, sender.alias, note)));
    }
    return { changes, result: { task: await describeTask(batch, task, { step, body }), warnings: [] } };
  });
}

/** The task with a new author, from whom its offer then comes. */
export function writtenBy(before: TaskRecord, { alias }: Sender): TaskRecord {
  const task = { ...before, author: alias === before.creator ? undefined : alias };
  if (task.offer)
    task.offer = { ...task.offer, from: authorOf(task), except: [...new Set([...task.offer.except, alias])] };
  return task;
}

async function tellOfEdit(batch: Batch, task: TaskRecord, from: string, note: string): Promise<Change[]> {
  const id = taskIdOf(task.number);
  const to = await batch.agents(task.holder !== null && task.holder !== from ? [task.holder] : []);
  const body = `${note} You hold ${id}, and its priority is ${task.priority}.\n`;
  return taskMail(batch, task, { from, to }, { subject: `Task ${id} was edited: ${task.title}`, body, kind: 'status' });
}
