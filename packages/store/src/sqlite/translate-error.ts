import fs from 'node:fs';
import path from 'node:path';
import { BusError } from '@crewline/protocol/wire';
import { loadDriver } from './drivers/load-driver.ts';

/** Names the failures that an operator can act on. Any other is a bug and passes through. */
export function translateError(error: unknown, file: string): unknown {
  const sqliteCode = loadDriver().codeOf(error);
  if (!sqliteCode || !(error instanceof Error)) return error;
  const details = { file, sqliteCode };
  const is = (...codes: string[]): boolean => codes.some((code) => sqliteCode.startsWith(`SQLITE_${code}`));

  // SQLite says FULL only of a write. With no room for a side file it says that it cannot open or grow that.
  if (is('FULL') || (is('IOERR', 'CANTOPEN') && isDiskFull(file))) {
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

/** SQLite grows its shared memory by this much at a time. */
const MIN_ROOM_BYTES = 32 * 1024;

function isDiskFull(file: string): boolean {
  try {
    const { blocks, bavail, bsize, files, ffree } = fs.statfsSync(path.dirname(file));
    return (blocks > 0 && bavail * bsize < MIN_ROOM_BYTES) || (files > 0 && ffree === 0);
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
