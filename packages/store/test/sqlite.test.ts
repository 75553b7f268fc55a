import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { lockFile } from '../src/index.ts';
import { Connection } from '../src/sqlite/connection.ts';
import { mail } from '../src/sqlite/migrations/001-mail.ts';
import { READY_TASKS } from '../src/sqlite/tables/tasks.ts';
import { apply, describeStore, find, message } from './store-suite.ts';
import { temporaryStore } from './temporary-store.ts';

describeStore('sqlite', temporaryStore);

function withDatabase(file, use) {
  const database = new Connection(file);
  try {
    return use(database);
  } finally {
    database.close();
  }
}

test('a new database is in WAL mode and has its migration number', async () => {
  const { file, open } = temporaryStore();
  await open().close();
  const pragmas = withDatabase(file, (db) =>
    ['journal_mode', 'user_version'].map((name) => db.column(`PRAGMA ${name}`)[0]),
  );
  expect(pragmas).toEqual(['wal', 12]);
});

test('a database of the first format is migrated, and keeps its mail', async () => {
  const { file, open } = temporaryStore();
  withDatabase(file, (db) =>
    db.exec(
      `${mail}; PRAGMA user_version = 1; PRAGMA application_id = 0x43524557; INSERT INTO unread_counts VALUES ('bo', 3)`,
    ),
  );
  const store = open();
  expect([await store.countUnread(['bo']), await store.lastTaskNumber()]).toEqual([[3], 0]);
});

test('a migration backs up first, and does not happen if it cannot', async () => {
  const { file, open } = temporaryStore();
  const backup = file.replace('bus.db', 'bus.format-1.db');
  const formatOf = (name) => withDatabase(name, (db) => db.column('PRAGMA user_version')[0]);
  withDatabase(file, (db) =>
    db.exec(
      `${mail}; PRAGMA user_version = 1; PRAGMA application_id = 0x43524557; INSERT INTO unread_counts VALUES ('bo', 3)`,
    ),
  );
  fs.mkdirSync(backup);
  expect(open).toThrow(/was not upgraded.*bus\.format-1\.db/);
  expect(formatOf(file)).toBe(1);

  fs.rmdirSync(backup);
  await open().close();
  await open().close();
  expect(fs.readdirSync(path.dirname(file)).sort()).toEqual(['bus.db', 'bus.format-1.db']);
  expect(formatOf(backup)).toBe(1);
  expect(withDatabase(backup, (db) => db.column('SELECT unread FROM unread_counts'))).toEqual([3]);
});

test('the next ready task comes from an index, with no scan and no sort', async () => {
  const { file, open } = temporaryStore();
  await open().close();
  const plan = withDatabase(file, (db) => db.all(`EXPLAIN QUERY PLAN ${READY_TASKS}`, 'bo', 1));
  expect(plan.map(({ detail }) => detail)).toEqual([
    expect.stringMatching(/^SEARCH tasks USING INDEX tasks_ready \(target=\?/),
  ]);
});

test.each([
  [
    'from a newer version',
    'database_too_new',
    (file) => withDatabase(file, (db) => db.exec('PRAGMA user_version = 999')),
  ],
  [
    'of another program',
    'database_damaged',
    (file) => withDatabase(file, (db) => db.exec('CREATE TABLE notes (text)')),
  ],
  ['that is no database', 'database_damaged', (file) => fs.writeFileSync(file, 'not a database at all '.repeat(100))],
])('a file %s is refused and left as it is', (_name, code, make) => {
  const { file, open } = temporaryStore();
  make(file);
  const before = fs.readFileSync(file);
  expect(open).toThrow(expect.objectContaining({ code }));
  expect(fs.readFileSync(file).equals(before)).toBe(true);
});

test.each([
  ['deleted', ({ searchFile }) => fs.rmSync(searchFile)],
  ['damaged', ({ searchFile }) => fs.writeFileSync(searchFile, 'rubbish '.repeat(1000))],
  [
    'damaged past its first page',
    ({ searchFile }) => fs.writeFileSync(searchFile, fs.readFileSync(searchFile).fill(0xff, 4096, 8192)),
  ],
])('a search index that was %s is rebuilt', async (_name, harm) => {
  const files = temporaryStore();
  const first = files.open();
  await apply(first, message('m1'));
  await find(first, 'hello');
  await first.close();
  harm(files);
  expect(await find(files.open(), 'hello')).toEqual(['m1']);
});

test('the search index forgets what is pruned, and not only hides it', async () => {
  const { open, searchFile } = temporaryStore();
  const store = open();
  await apply(store, message('m1'), message('m2'));
  await find(store, 'hello');
  await apply(store, { type: 'prune', what: 'messages', numbers: [1] });
  await find(store, 'hello');
  const indexed = (db) => db.column("SELECT rowid FROM words WHERE words MATCH 'hello'");
  expect(withDatabase(searchFile, indexed)).toEqual([2]);
});

test('the index of a database that was replaced is not believed', async () => {
  const files = temporaryStore();
  const first = files.open();
  await apply(first, message('m1', { body: 'old' }));
  await find(first, 'old');
  await first.close();
  fs.rmSync(files.file);

  const second = files.open();
  await apply(second, message('m2', { body: 'new' }));
  expect([await find(second, 'old'), await find(second, 'new')]).toEqual([[], ['m2']]);
});

test('a write to a database that has been deleted is not acknowledged', async () => {
  const { file, open } = temporaryStore();
  const store = open();
  fs.rmSync(file);
  await expect(apply(store, message('m1'))).rejects.toMatchObject({ code: 'storage_failed' });
});

test('a lock has one holder at a time', () => {
  const { file } = temporaryStore();
  const lock = lockFile(file);
  expect(lockFile(file)).toBeUndefined();
  lock.release();
  const next = lockFile(file);
  expect(next).toBeDefined();
  next.release();
});

test('an idle search thread closes its files, and the next goes on with its index', async () => {
  const { searchFile, open } = temporaryStore();
  const store = open();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  await apply(store, message('m1', { body: 'A xylophone.' }));
  await vi.advanceTimersByTimeAsync(1000);
  expect([await find(store, 'xylophone'), fs.existsSync(`${searchFile}-wal`)]).toEqual([['m1'], true]);

  await vi.advanceTimersByTimeAsync(30_000);
  vi.useRealTimers();
  await expect.poll(() => fs.existsSync(`${searchFile}-wal`)).toBe(false);
  await apply(store, message('m2', { body: 'Another xylophone.' }));
  expect((await find(store, 'xylophone')).sort()).toEqual(['m1', 'm2']);
});
