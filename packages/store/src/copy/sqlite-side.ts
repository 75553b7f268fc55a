import { inPieces } from '../rows/in-pieces.ts';
import type { Value } from '../rows/value.ts';
import type { Connection } from '../sqlite/connection.ts';
import type { Side, Table } from './copy-tables.ts';

const listOf = ({ columns }: Table): string => `"${columns.join('", "')}"`;

export function sqliteSide(db: Connection): Side {
  const counting = db.column<string>("SELECT name FROM sqlite_schema WHERE sql LIKE '%AUTOINCREMENT%'");

  return {
    tables: db
      .column<string>("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*' ORDER BY name")
      .map((name) => ({
        name,
        columns: db.column<string>('SELECT name FROM pragma_table_info(?) ORDER BY name', name),
      })),
    async *read(table) {
      yield* inPieces(db.rows<Value[]>(`SELECT ${listOf(table)} FROM ${table.name}`));
    },
    async write(table, rows) {
      const sql = `INSERT INTO ${table.name} (${listOf(table)}) VALUES (${table.columns.map(() => '?').join()})`;
      for (const row of rows) db.run(sql, ...row);
    },
    readCounter: async ({ name }) =>
      db.get<{ seq: number }>('SELECT seq FROM sqlite_sequence WHERE name = ?', name)?.seq ?? 0,
    async writeCounter({ name }, last) {
      if (!counting.includes(name)) return;
      db.run('DELETE FROM sqlite_sequence WHERE name = ?', name);
      db.run('INSERT INTO sqlite_sequence (name, seq) VALUES (?, CAST(? AS INTEGER))', name, last);
    },
  };
}
