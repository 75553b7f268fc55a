import { BusError } from '@crewline/protocol/wire';
import type { Connection } from '../connection.ts';
import { mail } from './001-mail.ts';
import { work } from './002-work.ts';
import { vaults } from './003-vaults.ts';
import { crews } from './004-crews.ts';
import { amq } from './005-amq.ts';
import { lapsed } from './006-lapsed.ts';
import { quiet } from './007-quiet.ts';
import { pruning } from './008-pruning.ts';
import { offers } from './009-offers.ts';
import { changes } from './010-changes.ts';
import { plans } from './011-plans.ts';
import { helperRequests } from './012-helper-requests.ts';

/** A database's `user_version` is the number of these that it has had. A released one is never edited. */
const MIGRATIONS = [mail, work, vaults, crews, amq, lapsed, quiet, pruning, offers, changes, plans, helperRequests];

export const LATEST_FORMAT = MIGRATIONS.length;

/** "CREW" in ASCII. */
const APPLICATION_ID = 0x43524557;

interface Stamp {
  format: number;
  application: number;
  tables: number;
}

/** Refuses, without writing to it, a database that this version must not change. Gives its format. */
export function checkFormat(connection: Connection, file: string): number {
  const { format, application, tables } = connection.get<Stamp>(
    `SELECT user_version AS format, application_id AS application, (SELECT count(*) FROM sqlite_schema) AS tables
     FROM pragma_user_version, pragma_application_id`,
  ) as Stamp;

  if (format > LATEST_FORMAT) {
    throw new BusError(
      'database_too_new',
      `The database ${file} was written by a newer Crewline (format ${format}; this one reads up to ${LATEST_FORMAT}). It was left as it is: upgrade Crewline.`,
      { file, version: format, supported: LATEST_FORMAT },
    );
  }
  if (application !== APPLICATION_ID && tables > 0) {
    throw new BusError(
      'database_damaged',
      `The database ${file} belongs to another program. It was left as it is: move it away, or set CREWLINE_HOME to another folder.`,
      { file },
    );
  }
  return format;
}

export function migrate(connection: Connection, from: number): void {
  for (const [index, script] of MIGRATIONS.entries()) {
    if (index < from) continue;
    connection.atomically(() =>
      connection.exec(`${script}; PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${index + 1}`),
    );
  }
}
