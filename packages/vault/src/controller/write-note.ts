import fs from 'node:fs/promises';
import path from 'node:path';
import { isBusError, type NoteReport, type WriteIntent } from '@crewline/protocol/wire';
import {
  createFromDraft,
  discardAllDrafts,
  discardDraft,
  isStillDraft,
  replaceWithDraft,
  writeDraft,
} from '../folder/drafts.ts';
import { unlessMissing } from '../folder/unless-missing.ts';
import { NoteError } from '../note/note-error.ts';
import type { Note } from '../note/parse-note.ts';
import { digestOf } from '../rules/show-task.ts';
import type { ControllerContext } from './context.ts';

interface Write {
  file: string;
  /** As it was read. A new note has none. */
  before?: Note;
  after: Note;
  /** For a write that must happen once: what the bus is told when it has. */
  receipt?: NoteReport;
}

/**
 * Writes a note, unless it has changed since it was read (false). With a receipt, the bus first stores which draft is
 * about to become the note. So after a crash, a draft that is gone has become it, whatever has been edited since.
 */
export async function writeNote(context: ControllerContext, { file, before, after, receipt }: Write): Promise<boolean> {
  if (before?.text !== after.text) {
    const folder = context.folder.path;
    const draft = await writeDraft(folder, file, after.text);
    if (receipt) await announce(context, { file, draft, before: before ? digestOf(before.text) : null, receipt });

    const isWritten = before
      ? replaceWithDraft(folder, draft, file, Buffer.from(before.text))
      : createFromDraft(folder, draft, file);
    if (!isWritten) {
      if (receipt) await context.reportVault({ intent: null });
      await discardDraft(folder, draft);
      await context.folder.read(file);
      return false;
    }
    context.onWrite(file);
  }
  if (receipt) await context.reportNote(receipt);
  await context.folder.read(file);
  return true;
}

async function announce(context: ControllerContext, intent: WriteIntent): Promise<void> {
  try {
    await context.reportVault({ intent });
  } catch (error) {
    if (!isBusError(error, 'not_visible', 'task_refused')) throw error;
    await discardDraft(context.folder.path, intent.draft);
    if (error.code === 'task_refused') throw new NoteError(`was left as it is. ${error.message}`);
    throw new NoteError("has a task that is neither the sender's nor its project's. Ask the operator.");
  }
}

/** Gives the receipt that a crash kept back, or withdraws a write that it prevented. */
export async function settleIntent(context: ControllerContext, intent: WriteIntent | null): Promise<void> {
  const folder = context.folder.path;
  if (intent && (await hasHappened(folder, intent))) await context.reportNote(intent.receipt);
  else if (intent) await context.reportVault({ intent: null });
  await discardAllDrafts(folder);
}

async function hasHappened(folder: string, { file, draft, before }: WriteIntent): Promise<boolean> {
  if (await isStillDraft(folder, draft)) return false;
  // Somebody may have cleared the draft away, and then the note is as it was.
  const bytes = await fs.readFile(path.join(folder, path.basename(file))).catch(unlessMissing);
  return (bytes ? digestOf(bytes) : null) !== before;
}
