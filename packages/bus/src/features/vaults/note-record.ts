import {
  isFinalStatus,
  isTerminalNoteStatus,
  type NoteDue,
  type NoteLink,
  type NoteStatus,
  type TaskStatus,
} from '@crewline/protocol';
import type { NoteRecord, TaskRecord } from '@crewline/store';
import { resultOf, taskIdOf, toStep } from '../../core/tasks/task-record.ts';
import type { View } from '../../engine/view.ts';

const IN_A_NOTE: Record<TaskStatus, NoteStatus> = {
  open: 'next',
  claimed: 'in_progress',
  needs_input: 'hold',
  blocked: 'hold',
  in_review: 'in_progress',
  landing: 'in_progress',
  completed: 'completed',
  failed: 'aborted',
  declined: 'aborted',
  cancelled: 'aborted',
};

export const titleOf = (file: string): string => file.replace(/\.md$/i, '').normalize();

export function toNoteLink(record: NoteRecord): NoteLink {
  const { identifier, file, status, assignee, after, priority, steps, digest, refusal, task } = record;
  return { identifier, file, status, assignee, after, priority, steps, digest, refusal, hasTask: task !== null };
}

export function asShown({ number, status, target }: TaskRecord): NonNullable<NoteRecord['task']> {
  return { number, status, target };
}

export async function taskOfNote(view: View, { task }: NoteRecord): Promise<TaskRecord | undefined> {
  return task ? (await view.read((store) => store.findTasks([task.number])))[0] : undefined;
}

/** Only what has changed on the bus is due, so whatever else the person has set in the note stays. */
export async function dueFor(view: View, note: NoteRecord): Promise<NoteDue | null> {
  const steps = await view.read((store) => store.listNoteSteps(note));
  const last = steps.at(-1);
  const task = last && (await taskOfNote(view, note));
  if (!last || !task || !note.task) return null;

  const { status, target, title } = task;
  const isDraft = note.taskFolder === null;
  const body = isDraft ? (await view.read((store) => store.readTaskDetail(task.number, 0))).body : '';
  const isPinned = isTerminalNoteStatus(note.status) && !steps.some((step) => step.status === 'open');
  const keepsStatus = !note.isUntrue && (isPinned || IN_A_NOTE[status] === IN_A_NOTE[note.task.status]);
  const keepsAssignee =
    !note.isUntrue && target === note.task.target && (note.assignee !== '' || isFinalStatus(status));
  // After a review or a landing, the words of the completing step are the reviewer's or the lander's.
  const completing = steps.findLast((step) => step.status === 'completed');
  const isAccepted =
    status === 'completed' && completing && task.submission && resultOf(completing.note) !== task.result;
  return {
    task: taskIdOf(task.number),
    draft: isDraft ? { title, body, assignee: note.assignee } : undefined,
    status: keepsStatus ? undefined : IN_A_NOTE[status],
    assignee: keepsAssignee ? undefined : target,
    steps: steps.map(toStep),
    result: isAccepted ? { by: task.holder ?? target, text: task.result ?? '' } : undefined,
    shown: { step: last.step, status, target },
  };
}
