import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { canLoadBetterSqlite, loadBetterSqlite } from '../src/sqlite/drivers/better-sqlite.ts';
import { loadDriver } from '../src/sqlite/drivers/load-driver.ts';
import { loadPhotostructureSqlite } from '../src/sqlite/drivers/photostructure-sqlite.ts';
import { temporaryStore } from './temporary-store.ts';

test('better-sqlite3 is chosen from Node 22.14 on', () => {
  const isNewNode = process.versions.node.localeCompare('22.14', 'en', { numeric: true }) > 0;
  expect(loadDriver().name).toBe(isNewNode ? 'better-sqlite3' : '@photostructure/sqlite');
});

for (const [name, load, canLoad] of [
  ['better-sqlite3', loadBetterSqlite, canLoadBetterSqlite()],
  ['@photostructure/sqlite', loadPhotostructureSqlite, true],
]) {
  describe.runIf(canLoad)(name, () => {
    function open(file = ':memory:', options = {}) {
      const database = load().open(file, { timeout: 0, ...options });
      onTestFinished(() => database.close());
      return database;
    }

    function codeOfFailure(action) {
      try {
        action();
      } catch (error) {
        return load().codeOf(error);
      }
      return 'no failure';
    }

    test("its SQLite has the fix for a second connection's checkpoint", () => {
      const { version } = open().prepare('SELECT sqlite_version() AS version').get();
      expect(version.localeCompare('3.51.3', 'en', { numeric: true })).toBeGreaterThanOrEqual(0);
    });

    test.each(['\0', 'a\0b', '\0é😀\0', '\uFEFF\0'])('%j is stored as text, found and read whole', (text) => {
      const database = open();
      database.exec('CREATE TABLE notes (number INTEGER, text TEXT) STRICT');
      const insert = database.prepare('INSERT INTO notes VALUES (?, ?)');
      insert.run(1, text);
      insert.run(2, text.split('\0')[0]);
      const byName = database.prepare('SELECT number, hex(text) AS bytes FROM notes WHERE text = :text');
      expect(byName.all({ text })).toEqual([{ number: 1, bytes: Buffer.from(text).toString('hex').toUpperCase() }]);
      expect(database.prepare('SELECT text FROM notes WHERE text = ?').raw().get(text)).toEqual([text]);
      expect([...database.prepare('SELECT text FROM notes WHERE number = 1').iterate()]).toEqual([{ text }]);
    });

    test('a name may repeat, and quotes and comments hold no placeholder', () => {
      const sql = `SELECT :a AS "b?", 'it''s :c?' AS c, /* :d's */ :a AS d -- what's :e?\n, :f AS f`;
      const row = open().prepare(sql).get({ a: 'x\0y', f: 2, unused: 3 });
      expect(row).toEqual({ 'b?': 'x\0y', c: "it's :c?", d: 'x\0y', f: 2 });
    });

    test('a missing or surplus parameter is an error, and not NULL', () => {
      const database = open();
      expect(() => database.prepare('SELECT :a, :b').get({ a: 1 })).toThrow(RangeError);
      expect(() => database.prepare('SELECT ?, ?').get(1)).toThrow(RangeError);
      expect(() => database.prepare('SELECT ?').get(1, 2)).toThrow(RangeError);
    });

    test('a file that must exist is opened under any name, and never created', () => {
      const file = path.join(path.dirname(temporaryStore().file), 'what? #1 100%25 é.db');
      expect(codeOfFailure(() => open(file, { fileMustExist: true }))).toBe('SQLITE_CANTOPEN');
      expect(fs.existsSync(file)).toBe(false);
      open(file).exec('PRAGMA user_version = 7');
      expect(open(file, { fileMustExist: true }).prepare('PRAGMA user_version').get()).toEqual({ user_version: 7 });
    });

    test("SQLite's failures have their names, and no other error has one", () => {
      const { file } = temporaryStore();
      const writer = open(file);
      writer.exec('CREATE TABLE notes (text)');
      const reader = open(file, { readonly: true });
      expect(codeOfFailure(() => reader.prepare('INSERT INTO notes VALUES (1)').run())).toBe('SQLITE_READONLY');
      writer.exec('BEGIN IMMEDIATE');
      expect(codeOfFailure(() => open(file).exec('BEGIN IMMEDIATE'))).toBe('SQLITE_BUSY');
      expect(load().codeOf(new Error('other'))).toBeUndefined();
    });

    test('closing ends a transaction, and may be repeated', () => {
      const database = open();
      database.exec('BEGIN');
      expect(database.inTransaction).toBe(true);
      database.close();
      database.close();
      expect(database.inTransaction).toBe(false);
    });
  });
}
