import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { syncFolder } from '@crewline/home';
import { NoteError } from '../note/note-error.ts';
import { guardLateEdits } from './late-edits.ts';
import { unlessMissing } from './unless-missing.ts';

const DRAFT_NAME = /^\.crewline-[\da-f-]{36}\.tmp$/;

/** Writes what a note will become beside it, hidden, with the note's own mode. Gives its name. */
export async function writeDraft(folder: string, file: string, text: string): Promise<string> {
  const existing = await fs.promises.stat(path.join(folder, file)).catch(unlessMissing);
  if (existing && (existing.mode & 0o222) === 0) throw new NoteError('is read-only. Make it writable.');
  // The daemon's umask is for its own files. A new note is as open as its folder.
  const { mode, uid, gid } = existing ?? (await fs.promises.stat(folder));

  const draft = `.crewline-${randomUUID()}.tmp`;
  const handle = await fs.promises.open(path.join(folder, draft), 'wx', 0o600);
  try {
    await handle.writeFile(text);
    await handle.chmod(mode & (existing ? 0o777 : 0o666)).catch(unlessUnsupported);
    await handle.chown(uid, gid).catch(unlessUnsupported);
    await handle.sync();
  } catch (error) {
    await discardDraft(folder, draft);
    throw error;
  } finally {
    await handle.close();
  }
  return draft;
}

function unlessUnsupported(error: unknown): void {
  if (!['EPERM', 'ENOTSUP', 'ENOSYS'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
}

/** Puts a draft in the place of a note that still has these bytes. Nothing is awaited between the look and the move. */
export function replaceWithDraft(folder: string, draft: string, file: string, expected: Buffer): boolean {
  const note = path.join(folder, file);
  let replaced: number | undefined;
  try {
    replaced = fs.openSync(note, 'r');
    if (!fs.readFileSync(replaced).equals(expected) || fs.fstatSync(replaced).ino !== fs.lstatSync(note).ino) {
      fs.closeSync(replaced);
      return false;
    }
    fs.renameSync(path.join(folder, draft), note);
  } catch (error) {
    if (replaced !== undefined) fs.closeSync(replaced);
    unlessMissing(error);
    return false;
  }
  syncFolder(folder);
  guardLateEdits(replaced, note, expected);
  return true;
}

/** Makes a draft a new note, unless that name is taken. */
export function createFromDraft(folder: string, draft: string, file: string): boolean {
  const [from, to] = [path.join(folder, draft), path.join(folder, file)];
  try {
    fs.linkSync(from, to);
    fs.unlinkSync(from);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    // A file system without hard links has no move that refuses to overwrite.
    unlessUnsupported(error);
    if (fs.existsSync(to)) return false;
    fs.renameSync(from, to);
  }
  syncFolder(folder);
  return true;
}

/** A draft stops being one file under that name in the same instant as it becomes the note. */
export async function isStillDraft(folder: string, draft: string): Promise<boolean> {
  return (await fs.promises.lstat(path.join(folder, path.basename(draft))).catch(unlessMissing))?.nlink === 1;
}

export function discardDraft(folder: string, draft: string): Promise<void> {
  return fs.promises.rm(path.join(folder, draft), { force: true });
}

export async function discardAllDrafts(folder: string): Promise<void> {
  for (const name of await fs.promises.readdir(folder)) if (DRAFT_NAME.test(name)) await discardDraft(folder, name);
}
