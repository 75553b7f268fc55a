import fs from 'node:fs';
import { BusError } from '@crewline/protocol/wire';
import { parseAddress } from '../postgres/address.ts';
import { withConnection } from '../postgres/connection.ts';
import { checkFormat, LATEST_FORMAT } from '../postgres/migrations/migrate.ts';
import { Draft } from '../sqlite/backup/draft.ts';
import { Connection } from '../sqlite/connection.ts';
import { migrate } from '../sqlite/migrations/migrate.ts';
import { copyTables, type CopyReport, type Side } from './copy-tables.ts';
import { postgresSide } from './postgres-side.ts';
import { sqliteSide } from './sqlite-side.ts';

export async function copyToSqlite(url: string, file: string): Promise<CopyReport> {
  const address = parseAddress(url);
  if ((fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0) > 0)
    throw new BusError('file_exists', `${file} exists, so nothing was copied. Give another name.`, { file });

  return withConnection(address, (db) =>
    db.atomically(async () => {
      db.run('SET LOCAL idle_in_transaction_session_timeout = 0');
      const format = await checkFormat(db);
      if (format < LATEST_FORMAT) {
        const { description: database } = address;
        const cause = format === 0 ? 'holds no bus. Check its URL' : 'has an older format. Start a daemon on it first';
        throw new BusError('storage_failed', `The database ${database} ${cause}.`, { database });
      }
      return writeFile(await postgresSide(db), file);
    }, 'ISOLATION LEVEL REPEATABLE READ, READ ONLY'),
  );
}

/** It gets its name only once it is whole, verified and on disk. */
async function writeFile(source: Side, file: string): Promise<CopyReport> {
  const draft = new Draft(file);
  try {
    const report = await fill(draft, source);
    draft.publish({ replace: true });
    return report;
  } finally {
    draft.discard();
  }
}

async function fill({ file }: Draft, source: Side): Promise<CopyReport> {
  const db = new Connection(file);
  try {
    db.exec('PRAGMA synchronous = FULL; PRAGMA fullfsync = ON');
    migrate(db, 0);
    db.run('BEGIN');
    const report = await copyTables(source, sqliteSide(db));
    db.run('COMMIT');
    return report;
  } finally {
    db.close();
  }
}
