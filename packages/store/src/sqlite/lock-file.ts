import { isBusError } from '@crewline/protocol/wire';
import { Connection } from './connection.ts';

export interface FileLock {
  release(): void;
}

/**
 * Takes a lock that the kernel drops when this process ends, however it ends, so none is ever stale and no pid is
 * trusted. Node has no such call, and SQLite does. Gives undefined while somebody else holds it.
 */
export function lockFile(file: string): FileLock | undefined {
  const connection = new Connection(file, { timeout: 0 });
  try {
    // IMMEDIATE has exactly one winner, where racers for EXCLUSIVE can all lose.
    connection.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
    return { release: () => connection.close() };
  } catch (error) {
    connection.close();
    if (isBusError(error) && error.details.sqliteCode === 'SQLITE_BUSY') return undefined;
    throw error;
  }
}
