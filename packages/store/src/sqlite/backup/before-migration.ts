import { BusError, isBusError } from '@crewline/protocol/wire';
import type { Connection } from '../connection.ts';
import { LATEST_FORMAT } from '../migrations/migrate.ts';
import { checkCopy, snapshot } from './back-up.ts';
import { Draft } from './draft.ts';
import { besideDatabase } from './names.ts';

/** Named by its format alone, so that a migration that fails at every start cannot fill the disk with copies. */
export function backUpBeforeMigration(connection: Connection, file: string, format: number): void {
  if (format === 0 || format === LATEST_FORMAT) return;
  let draft: Draft | undefined;
  try {
    draft = new Draft(besideDatabase(file, `format-${format}`));
    snapshot(connection, draft);
    checkCopy(draft);
    draft.publish({ replace: true });
  } catch (cause) {
    if (!isBusError(cause)) throw cause;
    const message = `The database ${file} was not upgraded, since it could not be backed up first. ${cause.message}`;
    throw new BusError(cause.code, message, cause.details, { cause });
  } finally {
    draft?.discard();
  }
}
