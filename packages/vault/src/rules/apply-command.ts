import { quote, type VaultCommand } from '@crewline/protocol/wire';
import { editNote } from '../note/edit-note.ts';
import type { SectionEdit } from '../note/edit-sections.ts';
import { canonicalKey } from '../note/keys.ts';
import { endOfLine } from '../note/lines.ts';
import { NoteError } from '../note/note-error.ts';
import { outlineOf, titleOf } from '../note/outline.ts';
import type { Note } from '../note/parse-note.ts';
import { taskFieldsOf, textOf } from '../note/task-fields.ts';
import { checkAssignments, isBlank } from './assignments.ts';
import { applyCaps, isAtTriggerCap, park, parkForReview } from './caps.ts';
import { mergeResult } from './merge-result.ts';
import { factList, timestamp } from './record.ts';

export type NoteCommand = Exclude<VaultCommand, { operation: 'create-task' }>;

export interface CommandContext {
  readonly vaultName: string;
  readonly now: Date;
}

const RESOLUTION = 'Resolution';

/** The note after the command. A command that changes nothing gives the same note back. */
export function applyCommand(note: Note, command: NoteCommand, { vaultName, now }: CommandContext): Note {
  const changed = run(note, command, now);
  if (changed.text === note.text) return note;
  return changed.has('target_vault') ? changed : editNote(changed, { set: { target_vault: vaultName } });
}

function run(note: Note, command: NoteCommand, now: Date): Note {
  switch (command.operation) {
    case 'update-frontmatter':
      return update(note, command);
    case 'increment-frontmatter':
      return increment(note, command);
    case 'complete-task':
      return complete(note, command, now);
    case 'update':
      return applyCaps(mergeResult(note, command), note, now);
  }
}

function update(note: Note, { taskIdentifier, updates = {}, body }: VaultCommand<'update-frontmatter'>): Note {
  if (Object.keys(updates).length === 0 && !body) return note;
  const set = checkAssignments(note, taskIdentifier, updates);
  return parkForReview(editNote(note, { set, sections: body ? moveToEnd(body.heading, body.section) : [] }));
}

function moveToEnd(given: string, section: string): SectionEdit[] {
  const heading = titleOf(given.replace(/^##[ \t]/, ''));
  if (/^#+(?: |$)/.test(heading)) {
    throw new NoteError(`cannot take the heading ${quote(given)}. Give one of the second level, such as "## Review".`);
  }
  const text = section.trimStart();
  if (text === '') return [{ heading, remove: true }];
  const own = outlineOf(text).headings[0];
  return [
    { heading, remove: true },
    own?.start === 0 && own.level === 2
      ? { heading: own.title, append: text.slice(endOfLine(text, 0)) }
      : { heading, append: section },
  ];
}

function increment(note: Note, { taskIdentifier, field, delta }: VaultCommand<'increment-frontmatter'>): Note {
  const value = isBlank(note.field(field)) ? 0 : note.field(field);
  if (typeof value !== 'number' || !Number.isFinite(value)) {
    throw new NoteError(
      `has ${quote(textOf(note, field))} in ${quote(field)}, which is not a number. Set it to one, without quotes.`,
    );
  }
  const sum = Math.trunc(value) + delta;
  if (!Number.isSafeInteger(Math.trunc(value)) || !Number.isSafeInteger(sum)) {
    throw new NoteError(`cannot count that far in ${quote(field)}. Set it to a smaller number.`);
  }
  const counted = editNote(note, { set: checkAssignments(note, taskIdentifier, { [field]: sum }) });
  return canonicalKey(field) === 'trigger_count' && isAtTriggerCap(counted) ? park(counted) : counted;
}

function complete(note: Note, { recoverySha }: VaultCommand<'complete-task'>, now: Date): Note {
  const { status } = taskFieldsOf(note);
  if (status === 'aborted') {
    throw new NoteError('is aborted, so it cannot be completed. Give it another status first if the work was done.');
  }
  const wasCompleted = status === 'completed';
  if (wasCompleted && outlineOf(note.body).headings.some(({ title }) => title === RESOLUTION)) return note;
  const time = timestamp(now);
  return editNote(note, {
    set: {
      status: wasCompleted ? undefined : 'completed',
      phase: 'done',
      completed_date: wasCompleted && !isBlank(note.field('completed_date')) ? undefined : time,
      processed_at: time,
      recovery_sha: recoverySha,
    },
    sections: [
      { heading: RESOLUTION, append: factList({ Verdict: 'completed', 'Recovery SHA': recoverySha, Time: time }) },
    ],
  });
}
