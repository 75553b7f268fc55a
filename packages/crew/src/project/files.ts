import fs from 'node:fs';
import path from 'node:path';
import { writeAtomically } from '@crewline/home';
import { BusError } from '@crewline/protocol/wire';

export const ROSTER_FILE = 'roster.yaml';
export const LOCK_FILE = 'murmur.lock';
export const MANIFEST_FILE = 'murmur.yaml';
export const CAPSULES_FOLDER = 'capsules';

export function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/\.$/, '');
}

/** Follows links. Undefined for whatever cannot be reached. */
export function statOf(file: string): fs.Stats | undefined {
  try {
    return fs.statSync(file);
  } catch {
    return undefined;
  }
}

/** A path that does not exist is only made absolute, so that whoever reads it next can say so. */
export function realPath(file: string): string {
  return statOf(file) ? fs.realpathSync(file) : path.resolve(file);
}

export function writing(file: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    const message = `Cannot write ${file} (${messageOf(error)}). Check its folder's permissions and free space.`;
    throw new BusError('file_unwritable', message, { file }, { cause: error });
  }
}

/** A project's files are shared, unlike those of the home. */
export function saveFile(file: string, content: string | Uint8Array): void {
  writing(file, () => writeAtomically(file, content, statOf(file) ? {} : { mode: 0o644 }));
}
