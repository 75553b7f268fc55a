import fs from 'node:fs';
import { BusError, isBusError } from '@crewline/protocol/wire';
import type { Connection } from '../connection.ts';
import { inspectDatabase, openToRead } from '../inspect.ts';
import { checkFormat } from '../migrations/migrate.ts';
import { Draft, refuseExisting } from './draft.ts';
import { flushingMeanwhile } from './flush-meanwhile.ts';

/** Writes a bus into the draft's file. */
type Fill = (draft: Draft) => void | Promise<void>;

/** Makes `file` a checked copy of a bus, on disk and private, or leaves that name as it was. */
export async function writeBackup(file: string, { replace }: { replace: boolean }, fill: Fill): Promise<void> {
  const draft = new Draft(file);
  try {
    refuseWhatIsNoBackup(file);
    if (!replace) refuseExisting(file);
    await fill(draft);
    checkCopy(draft);
    draft.publish({ replace });
  } finally {
    draft.discard();
  }
}

/** One read transaction, which holds up no writer. */
export async function snapshotDatabase(file: string, draft: Draft): Promise<void> {
  const connection = openToRead(file);
  try {
    if (checkFormat(connection, file) === 0)
      throw new BusError('file_not_found', `The database ${file} is empty, so there is nothing to back up.`, { file });
    await flushingMeanwhile(draft, () => snapshot(connection, draft));
  } finally {
    connection.close();
  }
}

export function snapshot(connection: Connection, draft: Draft): void {
  draft.writing(() => connection.run('VACUUM INTO ?', draft.file));
}

export function checkCopy({ file }: Draft): void {
  try {
    inspectDatabase(file);
  } catch (cause) {
    if (!isBusError(cause, 'database_damaged')) throw cause;
    const message = 'The copy failed its check, so the database or the disk is damaged. Run: crewline doctor';
    throw new BusError('database_damaged', message, {}, { cause });
  }
}

/** SQLite would play a log that lies beside the name into the new file. */
function refuseWhatIsNoBackup(file: string): void {
  const fault = fs.existsSync(`${file}-wal`)
    ? `has the log of a database beside it, ${file}-wal`
    : fs.statSync(file, { throwIfNoEntry: false })?.isFile() === false && 'is not a regular file';
  if (fault) throw new BusError('file_exists', `${file} ${fault}. Give the name of a new file.`, { file });
}
