import { randomBytes } from 'node:crypto';
import { runSql } from './run-sql.ts';

/** Gives the run a database of its own on the server that was named, or else says at the end what was left out. */
export default async function setUp() {
  const server = process.env.CREWLINE_TEST_POSTGRES;
  if (!server) return () => console.log('The tests on PostgreSQL were skipped. To run them: npm run test:postgres');

  const database = `crewline_test_${randomBytes(8).toString('hex')}`;
  // Its collation is not byte order, so a query that relies on the default fails.
  await runSql(
    server,
    `CREATE DATABASE ${database} TEMPLATE template0 ENCODING UTF8 LOCALE_PROVIDER icu ICU_LOCALE en`,
  );
  process.env.CREWLINE_TEST_POSTGRES = server.replace(/(?<=^[^/]*\/\/[^/?]*)(\/[^?]*|(?=\?|$))/, `/${database}`);
  return () => runSql(server, `DROP DATABASE ${database} WITH (FORCE)`);
}
