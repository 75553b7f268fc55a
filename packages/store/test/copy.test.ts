import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { POSTGRES } from '@crewline/scratch-postgres';
import { copyToPostgres, copyToSqlite } from '../src/index.ts';
import { Connection } from '../src/sqlite/connection.ts';
import { mail } from '../src/sqlite/migrations/001-mail.ts';
import { runSql } from './run-sql.ts';
import { apply, find, message } from './store-suite.ts';
import { temporaryPostgres } from './temporary-postgres.ts';
import { temporaryStore } from './temporary-store.ts';

const BODY = `a\0b\x01\x01 "\\ ${'long '.repeat(9000)}needle`;
const queue = { type: 'queue-crossing', crossing: { root: '/a' } };
const step = (note) => ({ type: 'add-task-step', task: 1, step: { at: 1, by: 'ada', status: 'open', note } });

/** Its last crossing was number 2, and is gone. */
async function filledFile() {
  const files = temporaryStore();
  const store = files.open();
  await apply(store, ...Array.from({ length: 1200 }, (_, n) => message(`m${n}`)), message('long', { body: BODY }));
  await apply(store, queue, queue, { type: 'drop-crossing', number: 2 }, step('first'));
  return { ...files, store };
}

async function expectToGoOn(store) {
  await apply(store, message('next'), queue, step('second'));
  const [[long], [next]] = [await store.matchMessages('long', 1), await store.matchMessages('next', 1)];
  expect([await store.readBody(long), next.position, await store.countUnread(['bo'])]).toEqual([BODY, 1202, [1202]]);
  expect((await store.listCrossings('/a', 0, 9)).map(({ number }) => number)).toEqual([1, 3]);
  expect((await store.readTaskDetail(1, 9)).steps.map(({ note }) => note)).toEqual(['first', 'second']);
  expect(await find(store, 'needle')).toEqual(['long']);
}

describe.skipIf(!POSTGRES)('copying', () => {
  test('a bus goes to PostgreSQL and back unchanged, and each copy goes on where it stopped', async () => {
    const [source, postgres, back] = [await filledFile(), temporaryPostgres(), temporaryStore()];
    const there = await copyToPostgres(source.file, postgres.url);
    expect(there.tables).toContainEqual(expect.objectContaining({ name: 'messages', rows: 1201 }));
    expect(await copyToSqlite(postgres.url, back.file)).toEqual(there);
    expect([fs.readdirSync(path.dirname(back.file)), fs.statSync(back.file).mode & 0o777]).toEqual([['bus.db'], 0o600]);
    await expectToGoOn(await postgres.open());
    await expectToGoOn(back.open());
  });

  test('a copy of a bus that is being written is of one moment', async () => {
    const [postgres, back] = [temporaryPostgres(), temporaryStore()];
    const store = await postgres.open();
    let isCopied = false;
    const copying = copyToSqlite(postgres.url, back.file).finally(() => (isCopied = true));
    for (let n = 0; !isCopied; n++) await apply(store, message(`m${n}`));
    const rows = Object.fromEntries((await copying).tables.map((table) => [table.name, table.rows]));
    expect([rows.events, rows.deliveries]).toEqual([rows.messages, rows.messages]);
  });

  test('a bus in the target is replaced only when asked, and never under a daemon', async () => {
    const [source, postgres] = [await filledFile(), temporaryPostgres()];
    const store = await postgres.open();
    await apply(store, message('old', { body: 'former' }));
    await find(store, 'former');
    const withdraw = await store.enrol('one');
    const replace = () => copyToPostgres(source.file, postgres.url, { replace: true });
    await expect(replace()).rejects.toMatchObject({ code: 'daemon_already_running' });
    await withdraw();
    await expect(copyToPostgres(source.file, postgres.url)).rejects.toMatchObject({ code: 'database_not_empty' });
    await expect(copyToSqlite(postgres.url, source.file)).rejects.toMatchObject({ code: 'file_exists' });
    expect(await find(store, 'former')).toEqual(['old']);
    await replace();
    expect([await find(store, 'former'), await store.lastPosition()]).toEqual([[], 1201]);
  });

  test('a copy that differs is found out, and the target keeps what it had', async () => {
    const [source, postgres] = [await filledFile(), temporaryPostgres()];
    const store = await postgres.open();
    await apply(store, message('old'));
    await runSql(
      postgres.url,
      `CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN NEW.rest = upper(NEW.rest); RETURN NEW; END $$;
       CREATE TRIGGER spoil BEFORE INSERT ON messages FOR EACH ROW EXECUTE FUNCTION spoil()`,
    );
    await expect(copyToPostgres(source.file, postgres.url, { replace: true })).rejects.toMatchObject({
      code: 'storage_failed',
      details: { table: 'messages' },
    });
    expect(await find(store, 'hello')).toEqual(['old']);
  });

  test('a file of an older format is copied, and left as it is', async () => {
    const [{ file }, postgres] = [temporaryStore(), temporaryPostgres()];
    const db = new Connection(file);
    db.exec(`${mail}; PRAGMA user_version = 1; PRAGMA application_id = 0x43524557`);
    db.exec("INSERT INTO unread_counts VALUES ('bo', 3)");
    db.close();
    const before = fs.readFileSync(file);
    await copyToPostgres(file, postgres.url);
    expect(await (await postgres.open()).countUnread(['bo'])).toEqual([3]);
    expect(fs.readFileSync(file).equals(before)).toBe(true);
  });
});
