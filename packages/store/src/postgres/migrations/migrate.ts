import { BusError } from '@crewline/protocol/wire';
import type { Connection } from '../connection.ts';
import { lock } from '../locks.ts';
import { bus } from './001-bus.ts';
import { pruning } from './002-pruning.ts';
import { reindex } from './003-reindex.ts';
import { offers } from './004-offers.ts';
import { changes } from './005-changes.ts';
import { plans } from './006-plans.ts';
import { helperRequests } from './007-helper-requests.ts';

/** A schema's format is the number of these that it has had. A released one is never edited. */
const MIGRATIONS = [bus, pruning, reindex, offers, changes, plans, helperRequests];

export const LATEST_FORMAT = MIGRATIONS.length;

export const SELECT_FORMAT = 'SELECT format FROM crewline_format';

export function refuseNewer({ address: { description: database } }: Connection, format: number): void {
  if (format <= LATEST_FORMAT) return;
  throw new BusError(
    'database_too_new',
    `The database ${database} was written by a newer Crewline (format ${format}; this one reads up to ${LATEST_FORMAT}). It was left as it is: upgrade Crewline.`,
    { database, version: format, supported: LATEST_FORMAT },
  );
}

/** Refuses, without writing to it, a schema that this version must not change. Gives 0 for one that holds nothing. */
export async function checkFormat(db: Connection): Promise<number> {
  const { schema, description: database } = db.address;
  const tables = await db.column<string>('SELECT tablename::text FROM pg_tables WHERE schemaname = $1', schema);
  if (tables.length === 0) return 0;
  if (!tables.includes('crewline_format')) {
    throw new BusError(
      'database_damaged',
      `The schema ${schema} of ${database} belongs to another program. It was left as it is: name another with ?schema=NAME in the URL.`,
      { database },
    );
  }
  const format = (await db.value<number>(SELECT_FORMAT)) ?? 0;
  refuseNewer(db, format);
  return format;
}

/** Within a transaction, which from here on has the write lock. */
export async function migrate(db: Connection): Promise<void> {
  const { schema } = db.address;
  lock(db, 'writing');
  const format = await checkFormat(db);
  if (format === LATEST_FORMAT) return;
  // IF NOT EXISTS would ask for the right to create it, which the owner of a ready schema need not have.
  if (!(await db.get('SELECT 1 FROM pg_namespace WHERE nspname = $1', schema)))
    await db.exec(`CREATE SCHEMA "${schema}"`);
  for (const script of MIGRATIONS.slice(format)) await db.exec(script);
  db.run('UPDATE crewline_format SET format = $1', LATEST_FORMAT);
}
