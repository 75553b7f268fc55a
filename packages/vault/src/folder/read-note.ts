import type { BigIntStats } from 'node:fs';
import fs from 'node:fs/promises';
import { LIMITS, NOTE_STATUSES, quote } from '@crewline/protocol/wire';
import { NoteError } from '../note/note-error.ts';
import { parseNote, TOO_LARGE, type Note } from '../note/parse-note.ts';
import { identifierIn, taskFieldsOf } from '../note/task-fields.ts';
import { hasCounts } from '../rules/counters.ts';
import { hasNotice, stateOfNote } from '../rules/show-task.ts';
import { DUPLICATE, type Entry } from './note-index.ts';
import { unlessMissing } from './unless-missing.ts';

export interface Reading {
  entry: Entry;
  /** Unless it cannot be read as one. */
  note?: Note;
}

/** As Syncthing, Dropbox, Nextcloud and Obsidian Sync name them. */
const CONFLICT_COPY = /\.sync-conflict-\d|\([^()]*conflicted copy[^()]*\)/i;

const STRAY_KEYS_LENGTH = 4096;

export function signatureOf({ ino, size, mtimeNs, ctimeNs }: BigIntStats): string {
  return `${ino} ${size} ${mtimeNs} ${ctimeNs}`;
}

export async function readNote(file: string, fullPath: string | Buffer): Promise<Reading | undefined> {
  // Taken first, so that a change during the read shows as one.
  const stats = await fs.lstat(fullPath, { bigint: true }).catch(unlessMissing);
  if (!stats || stats.isDirectory()) return undefined;
  const signature = signatureOf(stats);
  const broken = (problem: string, identifier: string | null = null): Reading => ({
    entry: { signature, identifier, state: null, hasCounts: false, hasNotice: false, problem },
  });
  if (!stats.isFile()) return broken('is a link or a special file. Put the note itself here.');
  if (stats.size > LIMITS.noteBytes) return broken(TOO_LARGE);

  let bytes: Buffer | undefined;
  try {
    bytes = await fs.readFile(fullPath).catch(unlessMissing);
    if (typeof fullPath !== 'string') throw new NoteError('has a name that is not UTF-8. Rename it.');
    return bytes && describe(file, signature, parseNote(bytes));
  } catch (error) {
    if (error instanceof NoteError) return broken(error.message, identifierIn(bytes?.toString() ?? ''));
    if ((error as NodeJS.ErrnoException).code === 'EACCES') return broken('cannot be read. Check its permissions.');
    throw error;
  }
}

function describe(file: string, signature: string, note: Note): Reading {
  const { identifier, unknownStatus } = taskFieldsOf(note);
  const { status, assignee, after, priority, digest, steps } = stateOfNote(file, note);
  const isTask = identifier !== null || assignee !== '';
  let problem: string | null = null;
  if (!isTask && status === null && hasStrayKeys(note.body))
    problem = 'has its keys outside its frontmatter. Start it with one line of three hyphens (---), then the keys.';
  if (identifier !== null && status === null) problem = 'has no status. Give it one, such as next.';
  if (isTask && unknownStatus !== null)
    problem = `has the status ${quote(unknownStatus)}. Use one of ${NOTE_STATUSES.join(', ')}.`;
  if (isTask && identifier === null && CONFLICT_COPY.test(file))
    problem = `${DUPLICATE} that a sync conflict left. Merge it into its original, or rename it.`;
  if ((identifier?.length ?? 0) > LIMITS.nameLength)
    throw new NoteError(`has a task_identifier of over ${LIMITS.nameLength} characters. Give it a shorter one.`);

  const state = { file, status, assignee, after, priority, digest, steps };
  return {
    note,
    entry: { signature, identifier, state, hasCounts: hasCounts(note), hasNotice: hasNotice(note), problem },
  };
}

/** Whether a task's keys stand near the top of the text, as after a doubled `---` or a line above the first one. */
function hasStrayKeys(body: string): boolean {
  // An example in a code block is no task, and keys count only where a `---` follows them.
  const [top = ''] = body.slice(0, STRAY_KEYS_LENGTH).split('```');
  const closed = top.split(/^-{3,}[ \t]*$/m).slice(0, -1);
  return closed.some((part) => /^(assignee|task[_-]?identifier)[ \t]*:/im.test(part));
}
