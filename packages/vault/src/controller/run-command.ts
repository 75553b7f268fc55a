import { quote, type NoteReport, type VaultCommand } from '@crewline/protocol/wire';
import { NoteError } from '../note/note-error.ts';
import type { Note } from '../note/parse-note.ts';
import { applyCommand } from '../rules/apply-command.ts';
import { hasCounts } from '../rules/counters.ts';
import { stateOfNote } from '../rules/show-task.ts';
import { addNote } from './add-note.ts';
import type { ControllerContext } from './context.ts';
import { findNote } from './find-note.ts';
import { isNews, MAX_TRIES, syncNote } from './sync-note.ts';
import { writeNote } from './write-note.ts';

/** Carries out a command that this vault owns, and gives its receipt. False if it must be tried later. */
export async function runCommand(context: ControllerContext, id: string, command: VaultCommand): Promise<boolean> {
  const identifier = command.taskIdentifier.normalize();
  function receiptFor(file: string, after: Note, before?: Note): NoteReport {
    const state = stateOfNote(file, after);
    // The bus also hears of new text in a note that has no task yet, so that it knows whose text that is.
    const hasNewText = state.digest !== (before && stateOfNote(file, before).digest);
    const isOfNote = hasNewText || isNews(context.links.get(identifier), { state, hasCounts: hasCounts(after) });
    const result = after.text === before?.text ? 'unchanged' : 'written';
    return { identifier, note: isOfNote ? state : undefined, command: { id, result, file } };
  }

  let file: string | undefined;
  try {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const found = await findNote(context, identifier);
      if (found.kind === 'unsettled') return false;
      if (found.kind === 'away') {
        file = found.file;
        throw new NoteError('has gone, and may come back. Submit this again when it has.');
      }
      if (found.kind === 'none') {
        file = undefined;
        if (command.operation === 'create-task') await addNote(context, command, receiptFor);
        else await context.reportNote({ identifier, command: { id, result: 'not_found' } });
        return true;
      }

      file = found.file;
      if (found.kind === 'problem') throw new NoteError(found.problem);
      if (command.operation === 'create-task') throw new NoteError('already exists with that task_identifier.');
      // What a person has just saved is their deed, and not this command's.
      if (isNews(context.links.get(identifier), found.entry) && !context.folder.index.get(file)?.problem) {
        await syncNote(context, identifier);
        continue;
      }
      const before = found.note;
      const after = applyCommand(before, command, { vaultName: context.name, now: new Date() });
      if (await writeNote(context, { file, before, after, receipt: receiptFor(file, after, before) })) return true;
    }
    return false;
  } catch (error) {
    if (!(error instanceof NoteError)) throw error;
    const reason = `The ${file === undefined ? 'new note' : `note ${quote(file)}`} ${error.message}`;
    await context.reportNote({ identifier, command: { id, result: 'refused', file, reason } });
    return true;
  }
}
