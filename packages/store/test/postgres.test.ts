import fs from 'node:fs';
import { freshSchema, POSTGRES } from '@crewline/scratch-postgres';
import { describe, expect, test } from 'vitest';
import { describeDatabase } from '../src/index.ts';
import { runSql } from './run-sql.ts';
import { apply, describeStore, find, message } from './store-suite.ts';
import { temporaryPostgres } from './temporary-postgres.ts';
import { temporaryStore } from './temporary-store.ts';

test.each([
  ['postgres://ada:s3cret@db:5433/bus', 'postgres://ada@db:5433/bus'],
  ['postgresql://ada:s3@cret@db/bus?sslmode=require', 'postgres://ada@db/bus'],
  ['postgres:///bus?host=/run/db&password=s3cret&schema=a', 'postgres:///bus?host=/run/db&schema=a'],
])('%s is described without its password', (url, description) => {
  expect(describeDatabase(url)).toBe(description);
});

test.each([
  'postgres://ada:12/s3cret@db/bus',
  'postgres://ada:s3cret#x@db/bus',
  'postgres://ada:s3cret/bus',
  'mysql://ada:s3cret@db/bus',
  'postgres://ada:s3cret@db/bus?schema=a"b',
])('%s is refused without being quoted', (url) => {
  expect(() => describeDatabase(url)).toThrow(
    expect.objectContaining({ code: 'invalid_input', message: expect.not.stringContaining('s3cret') }),
  );
});

describe.skipIf(!POSTGRES)('on PostgreSQL', () => {
  describeStore('postgres', () => temporaryPostgres());

  test('mail that format 2 indexed by whole Korean words is indexed again', async () => {
    const { open, url } = temporaryPostgres();
    const before = await open();
    await apply(before, message('m1', { body: '페이지를' }));
    await find(before, 'anything');
    await before.close();
    await runSql(
      url,
      `UPDATE search_words SET body = ' 페이지를 '; UPDATE crewline_format SET format = 2;
       DROP TABLE offers, task_cascades, change_reports, plans, helper_requests; ALTER TABLE task_steps DROP kind;
       DROP INDEX tasks_open; ALTER TABLE deliveries DROP withdrawn_at;
       ALTER TABLE request_keys DROP stored_at; ALTER TABLE pruned_messages DROP stored_at`,
    );
    expect(await find(await open(), '페이지')).toEqual(['m1']);
  });

  test('a newer format is refused at the start, and by a store that was open before', async () => {
    const { open, url } = temporaryPostgres();
    const store = await open();
    await runSql(url, 'UPDATE crewline_format SET format = 999');
    await expect(open()).rejects.toMatchObject({ code: 'database_too_new' });
    await expect(apply(store, message('m1'))).rejects.toMatchObject({ code: 'database_too_new' });
    expect(await store.lastPosition()).toBe(0);
  });

  test("another program's schema is refused and left as it is", async () => {
    const { open, url } = temporaryPostgres();
    await runSql(url, `CREATE SCHEMA ${url.split('schema=')[1]}; CREATE TABLE mine ()`);
    await expect(open()).rejects.toMatchObject({ code: 'database_damaged' });
    expect(await runSql(url, 'SELECT FROM pg_tables WHERE schemaname = current_schema')).toHaveLength(1);
  });

  test('a database that does not exist is named, with the next step', async () => {
    const { open } = temporaryPostgres(freshSchema(POSTGRES.replace('/crewline_test_', '/absent_')));
    await expect(open()).rejects.toMatchObject({
      code: 'storage_failed',
      message: expect.stringMatching(/absent_.*Create that database/),
    });
  });

  test('a failed statement fails its transaction, even if the work takes no notice', async () => {
    const store = await temporaryPostgres().open();
    const careless = store.transact(async (transaction) => {
      for (const id of ['m1', 'm1', 'm2']) {
        await transaction.apply([message(id)], 1).catch(() => undefined);
        await transaction.lastPosition().catch(() => undefined);
      }
    });
    await expect(careless).rejects.toThrow(/duplicate key/);
    expect(await store.lastPosition()).toBe(0);
  });

  test('a search finds what it would on SQLite', async () => {
    const prose = fs.readFileSync(new URL('../../../docs/architecture.md', import.meta.url), 'utf8');
    const odd = ['Ελληνικός ΟΔΟΣ', 'Ёлка и йод', 'naïve Straße İzmir Việt', 'हिन्दी 한국어 ภาษาไทย', 'a_b 3.14 x²'];
    const bodies = [...prose.split('\n\n'), ...odd];
    const stores = [temporaryStore().open(), await temporaryPostgres().open()];
    for (const store of stores) await apply(store, ...bodies.map((body, n) => message(`m${n}`, { body })));

    const terms = [...new Set(prose.split(/\s+/))].slice(0, 300);
    for (const text of [...terms, ...odd.join(' ').split(' '), 'οδος', 'елка', 'иод', 'izmir viet', 'b_a', 'ไทย']) {
      const [expected, found] = await Promise.all(stores.map((store) => find(store, text, { limit: 999 })));
      expect(found.sort(), text).toEqual(expected.sort());
    }
  });

  test('a body of the largest size is searched to its end, with more words than a tsvector holds', async () => {
    const store = await temporaryPostgres().open();
    const words = Array.from({ length: 200_000 }, (_, n) => `w${n}`).join(' ');
    const body = `${words} ${'x'.repeat(9000)} ${'filler '.repeat(1_270_000)}src/last.ts`;
    await apply(store, message('m1', { body }));
    expect([await find(store, `w0 src/last.ts ${'x'.repeat(9000)}`), await find(store, 'last/src')]).toEqual([
      ['m1'],
      [],
    ]);
  });
});
