import fs from 'node:fs';
import path from 'node:path';
import { syncFolder } from '@crewline/home';
import { Connection } from './connection.ts';

/** A new database takes its name only once it has a header, so an empty file under that name is always damage. */
export function createIfMissing(file: string): void {
  if (fs.lstatSync(file, { throwIfNoEntry: false })) return;
  const draft = `${file}.new`;
  // The log of a database that was moved away would be played into this one.
  for (const stale of [draft, `${file}-wal`, `${file}-shm`]) fs.rmSync(stale, { force: true });
  const connection = new Connection(draft);
  try {
    connection.exec('PRAGMA journal_mode = MEMORY; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; VACUUM');
  } finally {
    connection.close();
  }
  fs.renameSync(draft, file);
  syncFolder(path.dirname(file));
}
