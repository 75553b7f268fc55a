import { isDeepStrictEqual } from 'node:util';
import { BusError, isBusError, isFinalStatus, LIMITS, quote, type NoteState } from '@crewline/protocol';
import type { Change, NoteRecord, TaskRecord } from '@crewline/store';
import { isHumanActor } from '../../core/agents/actor.ts';
import { operatorRecord } from '../../core/agents/operator.ts';
import { busNotice } from '../../core/mail/bus-notice.ts';
import { planTask } from '../../core/tasks/create-task.ts';
import { writtenBy } from '../../core/tasks/edit-task.ts';
import { reassignment } from '../../core/tasks/move-task.ts';
import { planStatus } from '../../core/tasks/plan-status.ts';
import { planCompletion } from '../../core/tasks/review/complete-task.ts';
import { creatorOf, tellNewText, withdrawOldText } from '../../core/tasks/task-mail.ts';
import { tellOfTasks } from '../../core/tasks/task-notices.ts';
import { addStep, putTask, taskIdOf } from '../../core/tasks/task-record.ts';
import { resolveTaskTarget, type ResolvedTarget } from '../../core/tasks/task-target.ts';
import type { Batch } from '../../engine/batch.ts';
import { intentOf } from './note-edits.ts';
import { asShown, taskOfNote, titleOf } from './note-record.ts';
import { prerequisitesOf, priorityOf, reschedule, type Edit } from './note-schedule.ts';
import { setBack, tellNotCancelled, whyRefused } from './refuse-edit.ts';
import { notePath } from './vault-record.ts';

interface Followed {
  record: NoteRecord;
  changes: Change[];
  /** For the sender of the command that made the edit. */
  warning?: string;
}

const REWORDED = 'Its text was changed in its note.';

/** Notes that are saved together reach the bus in any order, so one may wait this long for another without a notice. */
const PREREQUISITE_GRACE_MS = 10_000;

/** What a note's task does when the note has been edited. */
export async function followNote(batch: Batch, edit: Edit, note: NoteState): Promise<Followed> {
  const { vault, heard, sender } = edit;
  const { file, status, assignee, after, priority, steps, digest } = note;
  const author = digest === heard.digest || (heard.digest === null && heard.task) ? heard.author : sender.alias;
  const { taskFolder } = vault.place;
  const stored = await taskOfNote(batch, heard);
  const {
    task: before,
    changes: rescheduled = [],
    afterTasks,
  } = stored ? await reschedule(batch, edit, stored, note) : {};
  const record = {
    ...heard,
    file,
    status,
    assignee,
    after,
    priority,
    afterTasks,
    steps,
    digest,
    author,
    refusal: null,
    waitingSince: undefined,
    taskFolder,
  };
  const intent = intentOf(heard, note, before, sender.alias);
  const refused = before && whyRefused(sender, before, intent);
  const goesOn = intent === 'nothing' || intent === 'restore' || refused !== undefined;
  const { task, changes: reworded }: { task?: TaskRecord; changes: Change[] } = before
    ? await reword(batch, edit, before, note, goesOn)
    : { task: undefined, changes: [] };
  reworded.unshift(...rescheduled);
  if (task && refused !== undefined) {
    const back = await setBack(batch, edit, record, task, refused);
    return { ...back, changes: [...reworded, ...back.changes] };
  }
  if (intent === 'assign') {
    try {
      const { task: assigned, changes } = await assign(batch, edit, note, task, author);
      // Unless the note says `next`, it has yet to show that its task is open.
      const shown = status === 'next' ? asShown(assigned) : { ...asShown(assigned), status: 'claimed' as const };
      return {
        record: { ...record, task: shown, afterTasks: task ? afterTasks : assigned.after },
        changes: [...reworded, ...changes],
      };
    } catch (error) {
      if (!isBusError(error) || error.exitCode === 1) throw error;
      const { changes, ...refused } = await refuse(batch, edit, note, error);
      return { record: { ...record, ...refused, refusedFor: sender.alias }, changes: [...reworded, ...changes] };
    }
  }
  if (intent === 'nothing' || !task) return { record, changes: reworded };

  if (intent === 'restore') {
    const history = await batch.read((store) => store.readTaskDetail(task.number, LIMITS.largestPage));
    const lost = history.steps.filter((step) => step.note !== REWORDED).slice(steps - heard.steps);
    const key = { vault: vault.name, identifier: heard.identifier };
    const shown = { ...asShown(task), status: status === 'next' ? ('open' as const) : ('claimed' as const) };
    const queued = lost.map((step): Change => ({ type: 'queue-note-step', note: key, step }));
    return { record: { ...record, task: shown }, changes: [...reworded, ...queued] };
  }

  const isParked = assignee === '' && intent !== 'complete';
  const move = {
    note: `Its note ${isParked ? 'has no assignee' : `has the status ${status ?? ''}`} now.`,
    isFromNote: true,
  };
  const ended =
    intent === 'complete'
      ? await planCompletion(batch, sender, task, move)
      : await planStatus(batch, sender, task, { ...move, status: intent === 'ask' ? 'needs_input' : 'cancelled' });
  const isInReview = ended.task.status === 'in_review';
  return {
    record: { ...record, task: asShown(ended.task), isUntrue: isInReview || undefined },
    changes: [...reworded, ...ended.changes],
    warning: isInReview
      ? `The task ${taskIdOf(task.number)} is in review, so its note says in_progress until that is over.`
      : undefined,
  };
}

/** A task has its note's name and text. One that `goesOn` has no other mail coming that would hold the new text. */
async function reword(
  batch: Batch,
  { heard, sender }: Edit,
  before: TaskRecord,
  note: NoteState,
  goesOn: boolean,
): Promise<{ task: TaskRecord; changes: Change[] }> {
  const isRenamed = heard.file !== null && note.file !== heard.file;
  const isRewritten = heard.digest !== null && note.digest !== heard.digest;
  if (!isRenamed && !isRewritten) return { task: before, changes: [] };

  const task = {
    ...(isRewritten ? writtenBy(before, sender) : before),
    ...(isRenamed && { title: titleOf(note.file) }),
  };
  const changes: Change[] = [
    putTask(before, task, 'task.reworded', sender.alias),
    ...(isRewritten ? [{ type: 'put-task-body', task: task.number, body: bodyOf(note) } as const] : []),
    ...(await rewordingStep(batch, task, sender.alias)),
    ...(await withdrawOldText(batch, task)),
    ...(goesOn ? await tellNewText(batch, task, bodyOf(note)) : []),
  ];
  return { task, changes };
}

/** An editor saves every few seconds, so one person's changes in a row are one step. */
async function rewordingStep(batch: Batch, task: TaskRecord, by: string): Promise<Change[]> {
  const [last] = (await batch.read((store) => store.readTaskDetail(task.number, 1))).steps;
  if (last?.by === by && last.note === REWORDED) return [];
  return addStep(batch, task, { at: batch.now, by, status: task.status, note: REWORDED, kind: 'edit' }, true);
}

function bodyOf({ body }: NoteState): string {
  const rest = '\n\n(The note is longer than a task can be. Read the rest there.)';
  return body.length <= LIMITS.taskTextLength ? body : body.slice(0, LIMITS.taskTextLength).toWellFormed() + rest;
}

async function assign(
  batch: Batch,
  edit: Edit,
  note: NoteState,
  task: TaskRecord | undefined,
  author: string | undefined,
): Promise<{ task: TaskRecord; changes: Change[] }> {
  const { vault, heard, sender } = edit;
  // A command must not borrow the user's voice, even for the user's own text.
  const offeredBy = isHumanActor(sender) ? undefined : sender.alias;
  const resolved = await resolveAssignee(batch, edit, note.assignee);
  if (!task) {
    const inNote = { vault: vault.name, identifier: heard.identifier };
    const after = (await prerequisitesOf(batch, edit, note)).map(({ number }) => taskIdOf(number));
    const { priority = 'normal', changes: notice } = await priorityOf(batch, edit, note);
    const draft = { title: titleOf(note.file), body: bodyOf(note), priority, after, inNote };
    const made = await planTask(batch, sender, resolved, { ...draft, author: offeredBy ?? author, isFromNote: true });
    return { task: made.task, changes: [...made.changes, ...notice] };
  }
  const reassigned = await reassignment(batch, task, resolved);
  const moved = await planStatus(batch, sender, task, {
    status: 'open',
    reassigned,
    offeredBy,
    isFromNote: note.status === 'next',
  });
  return { task: moved.task, changes: [...resolved.changes, ...moved.changes] };
}

/** People write names with capitals, and no alias has one. */
async function resolveAssignee(batch: Batch, { vault, sender }: Edit, assignee: string): Promise<ResolvedTarget> {
  if (assignee.length > LIMITS.nameLength) throw new BusError('unknown_target', 'No name is that long.');
  const resolve = (target: string): Promise<ResolvedTarget> =>
    resolveTaskTarget(batch, sender, { target, project: vault.project ?? undefined, allowEmpty: false });
  return resolve(assignee).catch((error: unknown) => {
    if (!isBusError(error, 'unknown_target', 'empty_group')) throw error;
    return resolve(assignee.toLowerCase()).catch(() => Promise.reject(error));
  });
}

/** The controller tries again while the refusal stands, and the operator hears of it once. */
async function refuse(
  batch: Batch,
  { vault, heard }: Edit,
  { file, assignee, after }: NoteState,
  error: BusError,
): Promise<{ refusal: string; waitingSince?: number; changes: Change[] }> {
  const isSame = heard.assignee === assignee && isDeepStrictEqual(heard.after, after);
  const isWaiting = error.code === 'unknown_task';
  const cause = error.code === 'empty_group' ? 'Nobody is in that group yet.' : error.message;
  const refusal = `The assignee ${quote(assignee)} ${error.exitCode === 3 && !isWaiting ? 'does not resolve' : 'cannot take it'}. ${cause}`;
  if (heard.refusal !== null && isSame && heard.waitingSince === undefined)
    return { refusal: isWaiting ? refusal : heard.refusal, changes: [] };
  const waitingSince = heard.waitingSince ?? batch.now;
  if (isWaiting && batch.now < waitingSince + PREREQUISITE_GRACE_MS) return { refusal, waitingSince, changes: [] };

  const changes = busNotice(batch, await operatorRecord(batch), {
    subject: `A note in the vault ${vault.name} could not be assigned`,
    body: `${quote(notePath(vault, file))}: ${refusal}\n\nCorrect the note, or have that agent join, and it is assigned then.\n`,
  });
  return { refusal, changes };
}

/** A deleted note takes its task along. One that was last seen in another folder was never here to be deleted. */
export async function followDeletion(batch: Batch, { vault, heard, sender }: Edit): Promise<Followed> {
  const record = { ...heard, file: null, status: null, refusal: null };
  const task = await taskOfNote(batch, heard);
  const isDeleted = heard.file !== null && heard.taskFolder === vault.place.taskFolder;
  if (!task || !isDeleted || isFinalStatus(task.status)) return { record, changes: [] };

  const refused = whyRefused(sender, task, 'cancel');
  if (refused !== undefined)
    return { record, changes: await tellNotCancelled(batch, notePath(vault, heard.file ?? ''), task, refused) };

  const id = taskIdOf(task.number);
  const ended = await planStatus(batch, sender, task, {
    status: 'cancelled',
    note: 'Its note was deleted.',
    isFromNote: true,
  });
  const body = `The note ${quote(notePath(vault, heard.file ?? ''))} is gone from the vault ${vault.name}, so ${id} is cancelled. Putting it back opens the task again.\n`;
  // Any other creator has the cancellation itself as mail.
  const creator = await creatorOf(batch, task);
  const notice =
    creator.alias === sender.alias
      ? await tellOfTasks(batch, 'lostNote', [
          { to: creator, task: ended.task, subject: `Task ${id} lost its note`, body },
        ])
      : [];
  return { record: { ...record, task: asShown(ended.task) }, changes: [...ended.changes, ...notice] };
}
