import { quote, type VaultCommand } from '@crewline/protocol/wire';
import { newNote } from '../note/edit-note.ts';
import { canonicalKey } from '../note/keys.ts';
import { NoteError } from '../note/note-error.ts';
import type { Note } from '../note/parse-note.ts';
import { knownStatus, mapValues } from './assignments.ts';

const MAX_TITLE_LENGTH = 200;
const NAME_BYTES = 255;
const TITLED_BODY_BYTES = 500 * 1024;
const FORBIDDEN = /[\p{Cc}\p{Cs}\u2028\u2029<>:"/\\|?*]|\.\.|^[\s.]|[\s.]$/u;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;
/** Windows reserves these with any extension. */
const DEVICE = /^(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[1-9\u00b9\u00b2\u00b3]) *(?:\.|$)/i;

export function createNote(command: VaultCommand<'create-task'>, vaultName: string): Note {
  const { taskIdentifier, frontmatter, body = '' } = command;
  const status = knownStatus(Object.entries(frontmatter).find(([key]) => canonicalKey(key) === 'status')?.[1]);
  const given = mapValues(frontmatter, (key, value) => {
    if (key === 'task_identifier' || key === 'target_vault') return undefined;
    return key === 'status' ? status : value;
  });
  return newNote({ ...given, task_identifier: taskIdentifier, target_vault: vaultName }, body);
}

/** The names to try, in order. Each is one visible file in the task folder, on any system. */
export function fileNamesFor(task: Pick<VaultCommand<'create-task'>, 'title' | 'taskIdentifier' | 'body'>): string[] {
  const title = task.title.normalize('NFC');
  const identifier = task.taskIdentifier.normalize('NFC');
  const isTitled =
    isPlainName(title) &&
    Array.from(title).length <= MAX_TITLE_LENGTH &&
    Buffer.byteLength(task.body ?? '') <= TITLED_BODY_BYTES;
  const titled = isTitled ? [title, `${title} - ${Array.from(identifier).slice(0, 8).join('')}`] : [];
  const names = [...new Set([...titled, identifier])]
    .filter(isPlainName)
    .map((stem) => `${stem}.md`)
    .filter((name) => Buffer.byteLength(name) <= NAME_BYTES);
  if (names.length > 0) return names;
  throw new NoteError(
    `cannot be named after its title ${quote(title)} or its identifier ${quote(identifier)}. ` +
      'Give it a short identifier of letters, digits and hyphens.',
  );
}

/** A title with a space for each character that a file's name cannot hold. */
export function asFileName(title: string): string {
  return title.replace(new RegExp(FORBIDDEN, 'gu'), ' ').replace(/\s+/g, ' ').trim().slice(0, 80).toWellFormed().trim();
}

function isPlainName(stem: string): boolean {
  return VISIBLE.test(stem) && !FORBIDDEN.test(stem) && !DEVICE.test(stem);
}
