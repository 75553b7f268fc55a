import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { BusError } from '@crewline/protocol/wire';
import { parseAddress } from '../postgres/address.ts';
import { withConnection, type Connection as PostgresConnection } from '../postgres/connection.ts';
import { checkFormat, migrate } from '../postgres/migrations/migrate.ts';
import { listDaemons } from '../postgres/tables/daemons.ts';
import { Connection } from '../sqlite/connection.ts';
import { openToRead } from '../sqlite/inspect.ts';
import * as sqlite from '../sqlite/migrations/migrate.ts';
import { copyTables, type CopyReport, type Side } from './copy-tables.ts';
import { postgresSide } from './postgres-side.ts';
import { sqliteSide } from './sqlite-side.ts';

export interface CopyOptions {
  /** Whether a bus that the target holds may be lost. */
  replace?: boolean;
}

export function copyToPostgres(file: string, url: string, { replace = false }: CopyOptions): Promise<CopyReport> {
  const address = parseAddress(url);
  return withSnapshot(file, (source) =>
    withConnection(address, (db) =>
      db.atomically(async () => {
        // Reading a large table of the source takes as long as it takes.
        db.run('SET LOCAL idle_in_transaction_session_timeout = 0');
        await migrate(db);
        // A daemon that starts from here on waits for the whole copy.
        db.run('LOCK TABLE daemons');
        const target = await postgresSide(db);
        await refuseInUse(db, target, replace);
        const tables = target.tables.map(({ name }) => name).join();
        await db.exec(`TRUNCATE search_words, ${tables}`);
        const report = await copyTables(source, target);
        await db.exec(`ANALYZE ${tables}`);
        return report;
      }),
    ),
  );
}

export function checkCopyTarget(url: string): Promise<void> {
  return withConnection(parseAddress(url), async (db) => {
    if ((await checkFormat(db)) > 0) await refuseInUse(db, await postgresSide(db), false);
  });
}

async function refuseInUse(db: PostgresConnection, { tables }: Side, replace: boolean): Promise<void> {
  const { description: database } = db.address;
  const daemons = (await listDaemons(db, [])).length;
  if (daemons > 0) {
    throw new BusError(
      'daemon_already_running',
      `The database ${database} is served by ${daemons === 1 ? 'a daemon' : `${daemons} daemons`}, so nothing was copied. Stop every one, and try again.`,
      { database, daemons },
    );
  }
  if (replace || !(await db.value(`SELECT ${tables.map(({ name }) => `EXISTS (TABLE ${name})`).join(' OR ')}`))) return;
  throw new BusError(
    'database_not_empty',
    `The database ${database} already holds a bus, so nothing was copied. Give an empty one, or name another schema with ?schema=NAME.`,
    { database },
  );
}

/** The file is never written: one of an older format is migrated in a temporary copy. */
async function withSnapshot<T>(file: string, use: (source: Side) => Promise<T>): Promise<T> {
  let db = openToRead(file);
  let folder: string | undefined;
  try {
    const format = sqlite.checkFormat(db, file);
    if (format === 0) throw new BusError('database_damaged', `The file ${file} holds no bus.`, { file });
    if (format < sqlite.LATEST_FORMAT) {
      folder = fs.mkdtempSync(path.join(os.tmpdir(), 'crewline-'));
      db.run('VACUUM INTO ?', path.join(folder, 'bus.db'));
      db.close();
      db = new Connection(path.join(folder, 'bus.db'));
      sqlite.migrate(db, format);
    }
    db.run('BEGIN');
    return await use(sqliteSide(db));
  } finally {
    db.close();
    if (folder) fs.rmSync(folder, { recursive: true });
  }
}
