import type { Connection } from '../postgres/connection.ts';
import { rowsInto, type Columns } from '../postgres/insert-rows.ts';
import type { Value } from '../rows/value.ts';
import type { Side, Table } from './copy-tables.ts';

/** They are no part of the bus. */
const ENGINE_TABLES = ['crewline_format', 'daemons', 'search_words'];

const LARGE_ROW_BYTES = 16_384;

interface Column {
  table: string;
  name: string;
  type: Columns[string];
  counts: boolean;
}

export async function postgresSide(db: Connection): Promise<Side> {
  const all = await db.all<Column>(
    `SELECT relname AS table, attname AS name, atttypid::regtype AS type, attidentity <> '' AS counts
     FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
     WHERE relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = $1) AND relkind = 'r' AND relname <> ALL($2)
       AND attnum > 0 AND NOT attisdropped
     ORDER BY relname, attname`,
    db.address.schema,
    ENGINE_TABLES,
  );
  const columnsOf = (name: string): Column[] => all.filter(({ table }) => table === name);
  const counterOf = ({ name }: Table): string | undefined => columnsOf(name).find(({ counts }) => counts)?.name;

  async function* readWhere({ name, columns }: Table, where: string, atOnce: number): AsyncGenerator<Value[][]> {
    await db.exec(`DECLARE copying NO SCROLL CURSOR FOR SELECT "${columns.join('", "')}" FROM ${name} WHERE ${where}`);
    for (let rows; (rows = await db.exec<Record<string, Value>>(`FETCH ${atOnce} FROM copying`)).length > 0;)
      yield rows.map((row) => Object.values(row));
    await db.exec('CLOSE copying');
  }

  return {
    tables: [...new Set(all.map(({ table }) => table))].map((name) => ({
      name,
      columns: columnsOf(name).map((column) => column.name),
    })),
    async *read(table) {
      // A cursor counts rows and not bytes, so the large ones come apart, and one at a time.
      const texts = columnsOf(table.name).filter(({ type }) => type === 'text');
      const bytes = [0, ...texts.map(({ name }) => `coalesce(octet_length("${name}"), 0)`)].join(' + ');
      yield* readWhere(table, `${bytes} < ${LARGE_ROW_BYTES}`, 1000);
      yield* readWhere(table, `${bytes} >= ${LARGE_ROW_BYTES}`, 1);
    },
    async write({ name }, rows) {
      rowsInto(name, Object.fromEntries(columnsOf(name).map((column) => [column.name, column.type])))(db, rows);
      // Waits for the write, so that no more than one piece is in memory.
      await db.all('SELECT');
    },
    async readCounter(table) {
      const column = counterOf(table);
      if (column === undefined) return 0;
      const sequence = await db.value<string>('SELECT pg_get_serial_sequence($1, $2)', table.name, column);
      return (await db.value<number>(`SELECT last_value - (NOT is_called)::int FROM ${String(sequence)}`)) ?? 0;
    },
    async writeCounter(table, last) {
      const column = counterOf(table);
      if (column === undefined) return;
      const next = await db.value<number>(`SELECT greatest($1, max("${column}")) + 1 FROM ${table.name}`, last);
      await db.exec(`ALTER TABLE ${table.name} ALTER "${column}" RESTART WITH ${String(next)}`);
    },
  };
}
