import fs from 'node:fs';
import path from 'node:path';
import { syncFolder } from '@crewline/home';
import { BusError, isBusError } from '@crewline/protocol/wire';

/** A database in the making. It has a private folder, so that SQLite's side files go when it does. */
export class Draft {
  readonly file: string;
  readonly #destination: string;

  /** It lies beside its destination, since only there can it take that name in one step. */
  constructor(destination: string) {
    this.#destination = destination;
    const prefix = path.join(path.dirname(destination), '.crewline-draft-');
    const folder = this.writing(() => fs.mkdtempSync(prefix));
    this.file = path.join(folder, 'draft.db');
  }

  /** Gives it the destination's name, once it is on disk. */
  publish({ replace }: { replace: boolean }): void {
    this.writing(() => {
      const descriptor = fs.openSync(this.file, 'r+');
      try {
        fs.fchmodSync(descriptor, 0o600);
        fs.fsyncSync(descriptor);
      } finally {
        fs.closeSync(descriptor);
      }
      if (replace) fs.renameSync(this.file, this.#destination);
      else moveUnlessTaken(this.file, this.#destination);
      syncFolder(path.dirname(this.#destination));
    });
  }

  /** Fills it with a file's bytes, and makes it writable whatever that file's mode. */
  copyFrom(source: string, suffix = ''): void {
    this.writing(() => {
      fs.copyFileSync(source, this.file + suffix, fs.constants.COPYFILE_FICLONE);
      fs.chmodSync(this.file + suffix, 0o600);
    });
  }

  discard(): void {
    fs.rmSync(path.dirname(this.file), { recursive: true, force: true });
  }

  /** Names the destination in a failure to write, where the system would name the draft and SQLite its source. */
  writing<T>(write: () => T): T {
    try {
      return write();
    } catch (cause) {
      if (isBusError(cause) && !isBusError(cause, 'storage_full', 'storage_failed')) throw cause;
      const { code, message } = cause as NodeJS.ErrnoException;
      const file = this.#destination;
      const reason = isBusError(cause) ? String(cause.details.sqliteCode) : (code ?? message);
      throw new BusError(
        'file_unwritable',
        `Cannot write ${file} (${reason}). Make sure that its folder exists, is yours to write and has room.`,
        { file },
        { cause },
      );
    }
  }
}

export function refuseExisting(file: string): void {
  if (!fs.lstatSync(file, { throwIfNoEntry: false })) return;
  throw new BusError('file_exists', `${file} exists, and was left as it is. Give another name, or add --force.`, {
    file,
  });
}

/** A link, unlike a rename, fails if the name was taken a moment ago. */
function moveUnlessTaken(from: string, to: string): void {
  try {
    fs.linkSync(from, to);
  } catch {
    refuseExisting(to);
    // Some file systems have no links.
    fs.renameSync(from, to);
  }
}
