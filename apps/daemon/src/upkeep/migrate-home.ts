import fs from 'node:fs';
import { locateHome, markOnPostgres, readPostgresMarker, type Environment, type Home } from '@crewline/home';
import { BusError } from '@crewline/protocol/wire';
import { checkCopyTarget, copyToPostgres, describeDatabase, type CopyReport } from '@crewline/store';
import { takeOver } from './take-over.ts';

interface MigrationOptions {
  env: Environment;
  url: string;
  stopDaemon: () => Promise<unknown>;
}

export interface Migration extends CopyReport {
  /** The file, which is kept. */
  from: string;
  /** The URL without its password. */
  to: string;
  /** Where the URL belongs. */
  config: string;
}

/** Moves the home's bus from SQLite to PostgreSQL. From then on no daemon starts here without a database setting. */
export async function migrateHome({ env, url, stopDaemon }: MigrationOptions): Promise<Migration> {
  const home = locateHome(env);
  const to = describeDatabase(url);
  checkSource(home);
  // A mistake in the URL should not cost the bus its daemon.
  await checkCopyTarget(url);

  const lock = await takeOver(home, stopDaemon);
  try {
    checkSource(home);
    const report = await copyToPostgres(home.database, url);
    markOnPostgres(home, to);
    return { from: home.database, to, config: home.config, ...report };
  } finally {
    lock.release();
  }
}

function checkSource(home: Home): void {
  if (!fs.existsSync(home.database)) {
    const message = `There is no bus in ${home.database} to move. To start one in PostgreSQL, set daemon.database in ${home.config}.`;
    throw new BusError('file_not_found', message, { file: home.database });
  }
  const database = readPostgresMarker(home);
  if (database === undefined) return;
  throw new BusError(
    'already_migrated',
    `The bus of this home is in ${database} already, and ${home.database} lacks whatever has happened there. To copy that file all the same, delete ${home.postgresMarker}.`,
    { database },
  );
}
