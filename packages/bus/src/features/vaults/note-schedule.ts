import { isDeepStrictEqual } from 'node:util';
import { BusError, isBusError, LIMITS, quote, type NoteState } from '@crewline/protocol';
import type { Change, NoteRecord, TaskRecord, VaultRecord } from '@crewline/store';
import type { Sender } from '../../core/agents/actor.ts';
import { operatorRecord } from '../../core/agents/operator.ts';
import { busNotice } from '../../core/mail/bus-notice.ts';
import { planOrder, refuseCycle } from '../../core/tasks/order-task.ts';
import { priorityNamed } from '../../core/tasks/priority-named.ts';
import { findTasksFor, putTask, taskIdOf } from '../../core/tasks/task-record.ts';
import type { Batch } from '../../engine/batch.ts';
import { titleOf } from './note-record.ts';
import { notePath } from './vault-record.ts';

// A note's `after` and `priority`.

/** Who changed which note, and what the bus had heard of it before. */
export interface Edit {
  vault: VaultRecord;
  heard: NoteRecord;
  sender: Sender;
}

/** The tasks that a note's `after` names. */
export async function prerequisitesOf(
  batch: Batch,
  { vault, sender }: Edit,
  { after = [] }: NoteState,
): Promise<TaskRecord[]> {
  if (after.length === 0) return [];
  const tasks = await tasksByNoteName(batch, vault);
  const ids = after.map((name) => {
    const id = tasks.get(titleOf(name)) ?? tasks.get(titleOf(name).toLowerCase()) ?? /^t\d+$/i.exec(name)?.[0];
    if (id !== undefined) return id;
    throw new BusError(
      'unknown_task',
      `It comes after ${quote(name)}, which is neither a note that has a task nor a task's id.`,
    );
  });
  return findTasksFor(batch, sender, ids);
}

/** Each note is there under its name, and in lower case unless another note has that name. */
async function tasksByNoteName(batch: Batch, vault: VaultRecord): Promise<Map<string, string>> {
  const tasks = new Map<string, string>();
  for (let last: string | undefined = ''; last !== undefined;) {
    const from: string = last;
    const notes = await batch.read((store) => store.listNotes(vault.name, from, LIMITS.largestPage));
    for (const { file, task } of notes) {
      if (file === null || task === null) continue;
      const [name, id] = [titleOf(file), taskIdOf(task.number)];
      tasks.set(name, id);
      if (!tasks.has(name.toLowerCase())) tasks.set(name.toLowerCase(), id);
    }
    last = notes.at(LIMITS.largestPage - 1)?.identifier;
  }
  return tasks;
}

/** Other tools write `priority` in their own ways, so one that is not understood is reported and stops no work. */
export async function priorityOf(
  batch: Batch,
  edit: Edit,
  note: NoteState,
): Promise<{ priority?: TaskRecord['priority']; changes: Change[] }> {
  try {
    return { priority: priorityNamed(note.priority), changes: [] };
  } catch (error) {
    return { changes: await tellOfIgnored(batch, edit, note, 'priority', error) };
  }
}

/** Gives a task the priority and the order that have changed in its note. Those that it has from elsewhere stay. */
export async function reschedule(
  batch: Batch,
  edit: Edit,
  before: TaskRecord,
  note: NoteState,
): Promise<{ task: TaskRecord; changes: Change[]; afterTasks: NoteRecord['afterTasks'] }> {
  const { heard, sender } = edit;
  let [task, afterTasks] = [before, heard.afterTasks];
  const { priority = task.priority, changes } =
    note.priority === heard.priority ? { changes: [] as Change[] } : await priorityOf(batch, edit, note);
  if (priority !== task.priority) {
    task = { ...task, priority, updatedAt: batch.now };
    changes.push(putTask(before, task, 'task.reworded', sender.alias));
  }
  if (isDeepStrictEqual(note.after, heard.after)) return { task, changes, afterTasks };

  try {
    const named = await prerequisitesOf(batch, edit, note);
    await refuseCycle(batch, task, named);
    const numbers = named.map(({ number }) => number);
    const kept = task.after.filter((number) => !heard.afterTasks?.includes(number));
    const ordered = await planOrder(batch, sender, task, [...kept, ...numbers]);
    [task, afterTasks] = [ordered.task, numbers];
    changes.push(...ordered.changes);
  } catch (error) {
    changes.push(...(await tellOfIgnored(batch, edit, note, 'after', error)));
  }
  return { task, changes, afterTasks };
}

async function tellOfIgnored(
  batch: Batch,
  { vault }: Edit,
  { file }: NoteState,
  key: 'after' | 'priority',
  error: unknown,
): Promise<Change[]> {
  if (!isBusError(error) || error.exitCode === 1) throw error;
  return busNotice(batch, await operatorRecord(batch), {
    subject: `A note in the vault ${vault.name} has a value for "${key}" that cannot be used`,
    body: `${quote(notePath(vault, file))}: ${error.message}\n\nIts task goes on without that value. Correct the note, and the task follows.\n`,
  });
}
