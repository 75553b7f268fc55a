import fs from 'node:fs';
import { BusError } from '@crewline/protocol/wire';
import { Connection } from './connection.ts';
import { loadDriver } from './drivers/load-driver.ts';
import { checkFormat, LATEST_FORMAT } from './migrations/migrate.ts';
import { damagedDatabase } from './translate-error.ts';

/** Loads the native driver, and throws if it cannot. */
export function inspectDriver(): { name: string; sqliteVersion: string } {
  const connection = new Connection(':memory:');
  try {
    const { version } = connection.get('SELECT sqlite_version() AS version') as { version: string };
    return { name: loadDriver().name, sqliteVersion: version };
  } finally {
    connection.close();
  }
}

/** Throws what a daemon would meet in this database, sooner or later. Safe beside one that runs. */
export function inspectDatabase(file: string): { format: number; latestFormat: number } {
  return reading(file, (connection) => {
    const format = checkFormat(connection, file);
    checkIntegrity(connection, file);
    return { format, latestFormat: LATEST_FORMAT };
  });
}

export function inspectSearchIndex(file: string): void {
  reading(file, (connection) => checkIntegrity(connection, file));
}

export function checkIntegrity(connection: Connection, file: string): void {
  const { integrity_check: verdict } = connection.get('PRAGMA integrity_check(1)') as { integrity_check: string };
  if (verdict !== 'ok') throw damagedDatabase(file, verdict.replace(/^\*\*\*.*\n/, '').replaceAll('\n', ' '));
}

export function openToRead(file: string): Connection {
  // Opening a pipe would never end.
  if (!fs.statSync(file).isFile())
    throw new BusError('storage_failed', `The database ${file} is not a file. Move it away.`, { file });
  refuseEmptied(file);
  // A read-only connection leaves behind the side files that it made, and any other folds a log that it finds into the file.
  return new Connection(file, { readonly: fs.existsSync(`${file}-wal`), fileMustExist: true });
}

function reading<T>(file: string, read: (connection: Connection) => T): T {
  const connection = openToRead(file);
  try {
    connection.exec('PRAGMA query_only = ON');
    return read(connection);
  } finally {
    connection.close();
  }
}

/** SQLite takes an empty file for a new database, and deletes its log. So this comes before any connection. */
export function refuseEmptied(file: string): void {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  // It takes a file of one byte for empty too.
  if (stats?.isFile() && stats.size <= 1) throw damagedDatabase(file, 'the file is empty');
}
