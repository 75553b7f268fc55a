import fs from 'node:fs';
import path from 'node:path';
import { BusError } from '@crewline/protocol/wire';
import Database from 'better-sqlite3';

/** Names the failures that an operator can act on. Any other is a bug and passes through. */
export function translateError(error: unknown, file: string): unknown {
  if (!(error instanceof Database.SqliteError)) return error;
  const details = { file, sqliteCode: error.code };
  const is = (...codes: string[]): boolean => codes.some((code) => error.code.startsWith(`SQLITE_${code}`));

  // SQLite says FULL only of a write. With no room for a side file it says that it cannot open or grow that.
  if (is('FULL') || (is('IOERR_SHM', 'CANTOPEN') && isDiskFull(file))) {
    return new BusError(
      'storage_full',
      `The disk that holds ${file} is full, so nothing was stored. Free some space and try again.`,
      details,
    );
  }
  if (is('CORRUPT', 'NOTADB')) return damagedDatabase(file, error.message, details);
  if (is('IOERR', 'CANTOPEN', 'READONLY', 'PERM', 'BUSY')) {
    return new BusError(
      'storage_failed',
      `The database ${file} cannot be used (${error.message}). Check its permissions and its disk, and that no other program has it open.`,
      details,
    );
  }
  return error;
}

/** The first opening loads the driver. Its complaints about a path are TypeErrors, and SQLite's have their own class. */
export function translateOpeningError(error: unknown, file: string): unknown {
  if (error instanceof Database.SqliteError || error instanceof TypeError || !(error instanceof Error))
    return translateError(error, file);
  // A missing driver comes with every path that was tried, and one for another Node with advice for its authors.
  const [cause = ''] = error.message.replace(/\s+/g, ' ').split(/\.? (?:Tried:|Please try)/);
  return new BusError(
    'storage_failed',
    `The native driver for SQLite does not load (${cause}). Reinstall Crewline under this Node (${process.versions.node}), with the install script of better-sqlite3 allowed.`,
  );
}

/** SQLite grows its shared memory by this much at a time. */
const LEAST_ROOM_BYTES = 32 * 1024;

function isDiskFull(file: string): boolean {
  try {
    const { blocks, bavail, bsize, files, ffree } = fs.statfsSync(path.dirname(file));
    return (blocks > 0 && bavail * bsize < LEAST_ROOM_BYTES) || (files > 0 && ffree === 0);
  } catch {
    return false;
  }
}

export function damagedDatabase(file: string, cause: string, details: Record<string, unknown> = { file }): BusError {
  return new BusError(
    'database_damaged',
    `The database ${file} is damaged (${cause}). It was left as it is: restore a backup, or move it away, with its -wal file if it has one, to start an empty bus.`,
    details,
  );
}
