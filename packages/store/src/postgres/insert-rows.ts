import { inPieces } from '../rows/in-pieces.ts';
import type { Value } from '../rows/value.ts';
import type { Connection } from './connection.ts';

export type Columns = Record<string, 'bigint' | 'text'>;

export type InsertRows = (db: Connection, rows: readonly Value[][]) => void;

/** Makes a write that takes any number of rows in one prepared statement, with an array for each column. */
export function rowsInto(table: string, columns: Columns, onConflict = ''): InsertRows {
  const names = Object.keys(columns);
  const arrays = Object.values(columns).map((type, index) => `$${index + 1}::${type}[]`);
  const sql = `INSERT INTO ${table} ("${names.join('", "')}") SELECT * FROM unnest(${arrays.join(', ')}) ${onConflict}`;
  return (db, rows) => {
    for (const piece of inPieces(rows)) db.run(sql, ...names.map((_, index) => piece.map((row) => row[index] ?? null)));
  };
}
