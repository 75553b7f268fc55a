import { randomBytes } from 'node:crypto';

/** The database that tests may use. Without one they run on SQLite, and those about PostgreSQL are skipped. */
export const POSTGRES = process.env.CREWLINE_TEST_POSTGRES || undefined;

/** The URL of a bus that does not exist yet. It goes with the database, at the end of the run. */
export function freshSchema(database = POSTGRES ?? '') {
  return `${database}${database.includes('?') ? '&' : '?'}schema=test_${randomBytes(8).toString('hex')}`;
}
