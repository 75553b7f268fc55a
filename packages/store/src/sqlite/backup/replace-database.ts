import fs from 'node:fs';
import path from 'node:path';
import { syncFolder } from '@crewline/home';
import { BusError, isBusError } from '@crewline/protocol/wire';
import { Connection } from '../connection.ts';
import { Draft } from './draft.ts';

/** Copies a database that no daemon has open, byte for byte. Says whether there was anything to keep. */
export function keepDatabase(file: string, keepAs: string): boolean {
  // The log goes first, so that the kept database never stands without it.
  const present = ['-wal', ''].filter((suffix) => fs.existsSync(file + suffix));
  for (const suffix of present) keep(file + suffix, keepAs + suffix);
  return present.length > 0;
}

/** Puts a staged backup in its place. After any step the name holds all of the old bus or all of the new. */
export function replaceDatabase(file: string, staged: Draft): void {
  // A log that stayed would be played into the new database, and one that was only deleted would take commits along.
  if (['-wal', ''].every((suffix) => fs.existsSync(file + suffix))) foldLog(file);
  for (const suffix of ['-wal', '-shm', '-journal']) fs.rmSync(file + suffix, { force: true });
  syncFolder(path.dirname(file));
  staged.publish({ replace: true });
}

function keep(file: string, name: string): void {
  const draft = new Draft(name);
  try {
    draft.copyFrom(file);
    draft.publish({ replace: false });
  } finally {
    draft.discard();
  }
}

function foldLog(file: string): void {
  const connection = new Connection(file);
  try {
    if (connection.get<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)')?.busy === 0) return;
    const message = `Another program is using ${file}, so nothing was restored. End it, and run this again.`;
    throw new BusError('storage_failed', message, { file });
  } catch (error) {
    // No daemon can serve it with or without its log, and both are kept.
    if (!isBusError(error, 'database_damaged')) throw error;
  } finally {
    connection.close();
  }
}
