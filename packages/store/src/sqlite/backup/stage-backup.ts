import fs from 'node:fs';
import { BusError, isBusError } from '@crewline/protocol/wire';
import { Connection } from '../connection.ts';
import { checkIntegrity } from '../inspect.ts';
import { checkFormat, migrate } from '../migrations/migrate.ts';
import { Draft } from './draft.ts';

/**
 * Copies a backup to beside the database, checks the copy and brings it to the latest format. SQLite never opens the
 * backup itself, so that stays as it is, and what was checked is what gets restored.
 */
export function stageBackup(backup: string, database: string): Draft {
  const source = findBackup(backup);
  const draft = new Draft(database);
  try {
    draft.copyFrom(source);
    // What a restore has kept comes with its log.
    if (fs.existsSync(`${source}-wal`)) draft.copyFrom(`${source}-wal`, '-wal');
    draft.writing(() => checkAndMigrate(draft.file, backup));
    return draft;
  } catch (error) {
    draft.discard();
    throw error;
  }
}

function findBackup(file: string): string {
  try {
    if (!fs.statSync(file).isFile()) throw new Error('not a regular file');
    fs.accessSync(file, fs.constants.R_OK);
    return fs.realpathSync(file);
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    throw new BusError(
      code === 'ENOENT' ? 'file_not_found' : 'file_unreadable',
      `Cannot read ${file} (${code ?? message}), so nothing was restored. Give a file that "crewline backup" wrote.`,
      { file },
    );
  }
}

function checkAndMigrate(copy: string, backup: string): void {
  const connection = new Connection(copy);
  let fault = 'is not a backup of a bus, or is cut short';
  const refusal = (cause?: unknown): BusError =>
    new BusError(
      'invalid_backup',
      `${backup} ${fault}, so nothing was restored. Give another file that "crewline backup" wrote.`,
      { file: backup },
      { cause },
    );
  try {
    const format = checkFormat(connection, backup);
    // To SQLite an empty file is a sound database.
    if (format === 0) throw refusal();
    fault = 'is damaged';
    checkIntegrity(connection, backup);
    connection.exec('PRAGMA journal_mode = DELETE');
    migrate(connection, format);
  } catch (error) {
    throw !isBusError(error) || isBusError(error, 'database_damaged') ? refusal(error) : error;
  } finally {
    connection.close();
  }
}
