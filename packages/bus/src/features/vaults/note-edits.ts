import { isFinalStatus, type NoteState } from '@crewline/protocol';
import type { NoteRecord, TaskRecord } from '@crewline/store';

/**
 * What an edit of a note asks of the bus. `assign` creates its task, or opens it for the assignee. With `ask`, the
 * task's holder asks for a person.
 */
export type EditIntent = 'assign' | 'ask' | 'cancel' | 'complete' | 'restore' | 'nothing';

/** Compares a note with what the bus last heard of it. */
export function intentOf(heard: NoteRecord, note: NoteState, task: TaskRecord | undefined, by: string): EditIntent {
  const { status, assignee } = note;
  const isNewStatus = status !== heard.status;
  const isNewAssignee = assignee !== heard.assignee || heard.refusal !== null;
  if (!task) return status === 'next' && assignee !== '' ? 'assign' : 'nothing';
  if (!isNewStatus && !isNewAssignee) return 'nothing';

  const isActive = status === 'next' || status === 'in_progress';
  // An earlier status without the progress since is an editor's stale copy, and nobody's wish.
  if (isActive && !isNewAssignee && heard.file !== null && note.steps < heard.steps) return 'restore';
  if (isFinalStatus(task.status)) {
    // A note that has yet to learn of the result does not ask for the work again by changing hands.
    const knowsResult = isNewStatus || heard.task?.status === task.status;
    const asksAgain = task.status === 'cancelled' || (status === 'next' && knowsResult);
    return isActive && assignee !== '' && asksAgain ? 'assign' : 'nothing';
  }
  if (isNewStatus && status === 'completed') return 'complete';
  // A holder that parks its own task, as with a result for review, does not mean to cancel it.
  if (assignee === '' && !isNewStatus && task.holder === by) return 'ask';
  if (assignee === '' || (isNewStatus && !isActive)) return 'cancel';
  return isNewAssignee || (status === 'next' && task.status !== 'open') ? 'assign' : 'nothing';
}
