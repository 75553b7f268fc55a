import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { openPostgresStore } from '../src/index.ts';

/** The server that the tests may use. Without one, those that need it are skipped. */
export const POSTGRES = process.env.CREWLINE_TEST_POSTGRES || undefined;

/** Runs SQL from outside any store, in the schema of this URL. */
export async function runSql(url, sql) {
  const schema = /schema=(\w+)/.exec(url)?.[1] ?? 'crewline';
  const client = new pg.Client({ connectionString: url, options: `-c search_path=${schema}` });
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

/** The URL of a schema that does not exist yet. It is dropped after whatever the test sets up later. */
export function temporarySchema(server = POSTGRES) {
  const schema = `test_${randomBytes(8).toString('hex')}`;
  onTestFinished(() => runSql(server, `DROP SCHEMA IF EXISTS ${schema} CASCADE`));
  return `${server}${server.includes('?') ? '&' : '?'}schema=${schema}`;
}

/** A store that can be opened again and again, also several times at once, and that is gone after the test. */
export function temporaryPostgres(server = POSTGRES) {
  const url = temporarySchema(server);
  const opened = [];
  onTestFinished(() => Promise.all(opened.map((store) => store.close())));

  const throwIt = (error) => {
    throw error;
  };
  async function open(onError = throwIt) {
    const store = await openPostgresStore({ url, onError });
    opened.push(store);
    return store;
  }
  return { url, open };
}
