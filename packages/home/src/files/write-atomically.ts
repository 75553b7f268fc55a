import fs from 'node:fs';
import path from 'node:path';
import { followLinks } from './follow-links.ts';
import { makeFolder } from './make-folder.ts';

const PERMISSIONS = 0o7777;

/**
 * Replaces a file's content so that a reader, or a crash, sees all of the old or all of the new. A symlink stays one,
 * and the file keeps its owner and, unless one is given, its mode. A new file is for its owner alone.
 */
export function writeAtomically(file: string, content: string | Uint8Array, { mode }: { mode?: number } = {}): void {
  const target = followLinks(file);
  const folder = path.dirname(target);
  const existing = fs.statSync(target, { throwIfNoEntry: false });
  makeFolder(folder);

  const draft = path.join(folder, `.${path.basename(target)}.${Math.random().toString(36).slice(2)}.tmp`);
  const descriptor = fs.openSync(draft, 'wx', 0o600);
  try {
    fs.writeFileSync(descriptor, content);
    if (existing) keepOwner(descriptor, existing);
    fs.fchmodSync(descriptor, mode ?? (existing ? existing.mode & PERMISSIONS : 0o600));
    fs.fsyncSync(descriptor);
    fs.renameSync(draft, target);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  } finally {
    fs.closeSync(descriptor);
  }
  syncFolder(folder);
}

function keepOwner(descriptor: number, { uid, gid }: fs.Stats): void {
  const draft = fs.fstatSync(descriptor);
  if (draft.uid !== uid || draft.gid !== gid) fs.fchownSync(descriptor, uid, gid);
}

/** A rename is on disk only once its folder is. */
export function syncFolder(folder: string): void {
  const descriptor = fs.openSync(folder, 'r');
  try {
    fs.fsyncSync(descriptor);
  } catch (error) {
    // Some network and virtual file systems cannot do this.
    if (!['EINVAL', 'ENOTSUP'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  } finally {
    fs.closeSync(descriptor);
  }
}
