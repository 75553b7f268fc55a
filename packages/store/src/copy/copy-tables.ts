import { hash } from 'node:crypto';
import { BusError } from '@crewline/protocol/wire';
import type { Value } from '../rows/value.ts';

export interface Table {
  name: string;
  /** In order of name. */
  columns: string[];
}

/** One engine's tables, within one transaction. Rows come and go in pieces of bounded size, in no order. */
export interface Side {
  /** In order of name. */
  tables: Table[];
  read(table: Table): AsyncIterable<Value[][]>;
  write(table: Table, rows: Value[][]): Promise<void>;
  /** The last number that a table gave a row, which must not come again even if that row is gone. */
  readCounter(table: Table): Promise<number>;
  writeCounter(table: Table, last: number): Promise<void>;
}

export interface CopyReport {
  tables: { name: string; rows: number; hash: string }[];
}

/** Copies every table, and then reads both sides again to prove that they hold the same. */
export async function copyTables(from: Side, to: Side): Promise<CopyReport> {
  if (JSON.stringify(from.tables) !== JSON.stringify(to.tables))
    throw new BusError('database_damaged', 'The source and the target have different tables, so nothing was copied.');

  for (const table of from.tables) {
    for await (const rows of from.read(table)) await to.write(table, rows);
    await to.writeCounter(table, await from.readCounter(table));
  }

  const report: CopyReport = { tables: [] };
  for (const table of from.tables) {
    const [original, copy] = [await summarise(from, table), await summarise(to, table)];
    if (original.rows !== copy.rows || original.hash !== copy.hash) {
      throw new BusError(
        'storage_failed',
        `The copy of the table ${table.name} differs from its source, so nothing was kept. Check both disks, and try again.`,
        { table: table.name, original, copy },
      );
    }
    report.tables.push({ name: table.name, ...copy });
  }
  return report;
}

/** A sum of the rows' hashes, so their order does not matter. */
async function summarise(side: Side, table: Table): Promise<{ rows: number; hash: string }> {
  let [rows, sum] = [0, 0n];
  for await (const piece of side.read(table)) {
    rows += piece.length;
    for (const row of piece) sum += BigInt(`0x${hash('sha256', JSON.stringify(row))}`);
  }
  return { rows, hash: BigInt.asUintN(256, sum).toString(16).padStart(64, '0') };
}
