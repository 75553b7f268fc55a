import { NOTE_STATUSES, quote, type NoteStatus } from '@crewline/protocol/wire';
import { canonicalKey } from '../note/keys.ts';
import { NoteError } from '../note/note-error.ts';
import type { Note } from '../note/parse-note.ts';
import { statusNamed, taskFieldsOf } from '../note/task-fields.ts';

export type Values = Readonly<Record<string, unknown>>;

/**
 * Passes each value through `rule`, which drops it by giving undefined. The rule sees the canonical key, so that no
 * other spelling gets around it.
 */
export function mapValues(values: Values, rule: (key: string, value: unknown) => unknown): Values {
  return Object.fromEntries(
    Object.entries(values)
      .map(([key, value]) => [key, value === undefined ? value : rule(canonicalKey(key), value)] as const)
      .filter(([, value]) => value !== undefined),
  );
}

/** What a command may write of these values: a known status, and no other identifier. */
export function checkAssignments(note: Note, taskIdentifier: string, values: Values): Values {
  return mapValues(values, (key, value) => {
    if (key === 'status') {
      const status = knownStatus(value);
      // A person's `Done` says the same as `completed`, and stays.
      return status === taskFieldsOf(note).status ? undefined : status;
    }
    if (key !== 'task_identifier') return value;
    const held = taskFieldsOf(note).identifier;
    const given = typeof value === 'string' || typeof value === 'number' ? String(value).trim().normalize('NFC') : null;
    if (held === null && given === taskIdentifier.normalize('NFC')) return given;
    if (held !== null && (given === held || value === note.field(key))) return undefined;
    throw new NoteError('cannot change its task_identifier, by which its task finds it. Leave that key out.');
  });
}

export function knownStatus(value: unknown): NoteStatus {
  const only: unknown = Array.isArray(value) && value.length === 1 ? value[0] : value;
  const status = typeof only === 'string' ? statusNamed(only) : null;
  if (status !== null) return status;
  const cause =
    only === undefined || only === null
      ? 'needs a status'
      : `cannot take the status ${quote(typeof only === 'string' ? only : JSON.stringify(only))}`;
  throw new NoteError(`${cause}. Use one of ${NOTE_STATUSES.join(', ')}.`);
}

export function isBlank(value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 0;
  return value === undefined || value === null || (typeof value === 'string' && value.trim() === '');
}
