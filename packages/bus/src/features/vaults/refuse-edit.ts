// An edit of a note may ask for what its task cannot do. The task then stays as it is, and the note is set back.
import { BUS_SENDER, BusError, isBusError, isSubmittedStatus, quote, type WriteIntent } from '@crewline/protocol';
import type { Change, NoteRecord, TaskRecord, VaultRecord } from '@crewline/store';
import { isHumanActor, type Sender } from '../../core/agents/actor.ts';
import { operatorRecord } from '../../core/agents/operator.ts';
import { busNotice } from '../../core/mail/bus-notice.ts';
import { checkNotMoving } from '../../core/tasks/plan-status.ts';
import { checkCompletion } from '../../core/tasks/review/complete-task.ts';
import { taskIdOf, threadOf } from '../../core/tasks/task-record.ts';
import { refuseTask } from '../../core/tasks/transitions.ts';
import type { Batch } from '../../engine/batch.ts';
import { findCommand } from './command-record.ts';
import { senderNamed } from './command-sender.ts';
import { intentOf, type EditIntent } from './note-edits.ts';
import { taskOfNote } from './note-record.ts';
import { notePath } from './vault-record.ts';

/** Why the task cannot do what an edit asks, if it cannot. A note names no commit, and never skips a step. */
export function whyRefused(sender: Sender, task: TaskRecord, intent: EditIntent): string | undefined {
  try {
    if (intent === 'complete') checkCompletion(sender, task, {});
    if (intent === 'ask' && isSubmittedStatus(task.status))
      throw refuseTask(task, 'task_refused', 'Its holder has completed it already, and so cannot park it.');
    if (intent === 'assign' || intent === 'cancel') checkNotMoving(task);
    return undefined;
  } catch (error) {
    if (!isBusError(error, 'task_refused')) throw error;
    return error.message;
  }
}

/** Refuses a command before its note is written, so that it fails and changes nothing. */
export async function checkCommand(batch: Batch, vault: VaultRecord, { receipt }: WriteIntent): Promise<void> {
  const { command, identifier, note } = receipt;
  if (!command || !note) return;
  const heard = await batch.read((store) => store.findNote({ vault: vault.name, identifier }));
  const task = heard && (await taskOfNote(batch, heard));
  if (!heard || !task) return;
  const sender = await senderNamed(batch, (await findCommand(batch, command.id)).by);
  const reason = whyRefused(sender, task, intentOf(heard, note, task, sender.alias));
  if (reason !== undefined) throw new BusError('task_refused', reason);
}

/** Has the note show its task's status and assignee again, with the reason in its progress. */
export async function setBack(
  batch: Batch,
  { vault, sender }: { vault: VaultRecord; sender: Sender },
  record: NoteRecord,
  task: TaskRecord,
  reason: string,
): Promise<{ record: NoteRecord; changes: Change[]; warning: string }> {
  const warning = `The note's status and assignee were set back. ${reason}`;
  const step = { at: batch.now, by: BUS_SENDER, status: task.status, note: warning };
  const changes: Change[] = [
    { type: 'queue-note-step', note: { vault: vault.name, identifier: record.identifier }, step },
  ];
  // A command's sender has the warning in its outcome, but whoever saved the note may never look at it again.
  if (isHumanActor(sender)) {
    const notice = {
      subject: `Task ${taskIdOf(task.number)} did not follow its note`,
      body: `${quote(notePath(vault, record.file ?? ''))}: ${warning}\n`,
      thread: threadOf(task),
    };
    changes.push(...busNotice(batch, await operatorRecord(batch), notice));
  }
  return { record: { ...record, isUntrue: true }, changes, warning };
}

/** Tells the operator that a task goes on although its note is deleted. */
export async function tellNotCancelled(
  batch: Batch,
  path: string,
  task: TaskRecord,
  reason: string,
): Promise<Change[]> {
  const id = taskIdOf(task.number);
  return busNotice(batch, await operatorRecord(batch), {
    subject: `Task ${id} lost its note, and goes on`,
    body: `The note ${quote(path)} is gone, but ${id} was not cancelled. ${reason}\n`,
    thread: threadOf(task),
  });
}
