import { quote, type NoteReport, type VaultCommand } from '@crewline/protocol/wire';
import { NoteError } from '../note/note-error.ts';
import type { Note } from '../note/parse-note.ts';
import { createNote, fileNamesFor } from '../rules/create-note.ts';
import type { ControllerContext } from './context.ts';
import { writeNote } from './write-note.ts';

/** Writes a new note under the first of its names that is free. It never overwrites one. */
export async function addNote(
  context: ControllerContext,
  command: VaultCommand<'create-task'>,
  receiptFor?: (file: string, note: Note) => NoteReport,
): Promise<void> {
  const { index } = context.folder;
  const after = createNote(command, context.name);
  const names = fileNamesFor(command);
  for (const file of names) {
    const occupant = index.occupantOf(file);
    // A note that cannot be read may be this very task. A task from the bus is new for certain.
    if (receiptFor && occupant !== undefined && index.get(occupant)?.state === null)
      throw new NoteError(`would have the name of ${quote(occupant)}, which cannot be read. Mend that note first.`);
    if (occupant === undefined && (await writeNote(context, { file, after, receipt: receiptFor?.(file, after) })))
      return;
  }
  throw new NoteError(`has no free name: ${names.map(quote).join(', ')} exist. Give it another title.`);
}
