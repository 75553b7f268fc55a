import { isTerminalNoteStatus } from '@crewline/protocol/wire';
import { editNote } from '../note/edit-note.ts';
import { canonicalKey } from '../note/keys.ts';
import { partsOf } from '../note/outline.ts';
import type { Note } from '../note/parse-note.ts';
import { taskFieldsOf, textOf } from '../note/task-fields.ts';
import { numberIn } from './counters.ts';
import { factList, timestamp } from './record.ts';

interface Cap {
  readonly counter: string;
  readonly limit: string;
  readonly heading: string;
}

const TRIGGERS: Cap = { counter: 'trigger_count', limit: 'max_triggers', heading: 'Trigger Cap Escalation' };
const RETRIES: Cap = { counter: 'retry_count', limit: 'max_retries', heading: 'Retry Escalation' };

/** Leaves the task for a person, and remembers who had it. */
export function park(note: Note): Note {
  const { assignee } = taskFieldsOf(note);
  if (assignee === '') return note;
  const written = note.field('assignee');
  return editNote(note, { set: { previous_assignee: typeof written === 'string' ? written : assignee, assignee: '' } });
}

export function parkForReview(note: Note): Note {
  return canonicalKey(textOf(note, 'phase')) === 'human_review' ? park(note) : note;
}

export function isAtTriggerCap(note: Note): boolean {
  return Boolean(numberIn(note, TRIGGERS.counter)) && isAt(TRIGGERS, note);
}

/** What follows the merge of a result. `disk` is the note as it was before. */
export function applyCaps(merged: Note, disk: Note, now: Date): Note {
  if (isTerminalNoteStatus(taskFieldsOf(merged).status)) return merged;
  const note = parkForReview(isAtTriggerCap(merged) ? escalate(TRIGGERS, merged, disk, now) : merged);
  if (note.field('spawn_notification') === true) return editNote(note, { remove: ['spawn_notification'] });
  return isAt(RETRIES, note) ? escalate(RETRIES, note, disk, now) : note;
}

function isAt({ counter, limit }: Cap, note: Note): boolean {
  const most = numberIn(note, limit);
  return most !== null && (numberIn(note, counter) ?? 0) >= most;
}

function escalate({ counter, limit, heading }: Cap, note: Note, disk: Note, now: Date): Note {
  const parked = park(note);
  if (partsOf(note.body).some(({ title }) => title === heading)) {
    return editNote(parked, disk.has('phase') ? { set: { phase: disk.field('phase') } } : { remove: ['phase'] });
  }
  const facts = factList({
    Time: timestamp(now),
    Count: `${numberIn(note, counter) ?? 0} of ${textOf(note, limit)}`,
    Assignee:
      taskFieldsOf(note).assignee || taskFieldsOf(disk).assignee || textOf(note, 'previous_assignee') || 'nobody',
  });
  return editNote(parked, { sections: [{ heading, append: facts }] });
}
