import type pg from 'pg';
import { parseAddress } from './address.ts';
import { connect } from './libpq/connect.ts';

export interface BareInserts {
  /** One for each connection. Each call is a prepared INSERT that commits alone. */
  inserters: (() => Promise<unknown>)[];
  close(): Promise<unknown>;
}

/** The benchmark's yardstick: the row of the bus's latest message, into a table like its own, with none of the store. */
export async function openBareInserts(url: string, connections: number): Promise<BareInserts> {
  const { parameters, schema } = parseAddress(url);
  const inSchema = new Map([...parameters, ['options', `-c search_path=${schema}`]]);
  const open = async (): Promise<pg.Client> => (await connect(inSchema, {})).client;
  const first = await open();
  const clients = [first, ...(await Promise.all(Array.from({ length: connections - 1 }, open)))];
  await first.query('CREATE TABLE bare_messages (LIKE messages INCLUDING ALL)');
  const latest = await first.query({ text: 'SELECT * FROM messages ORDER BY position DESC LIMIT 1', rowMode: 'array' });
  const [, id, , ...others] = latest.rows[0] as string[];

  const text = `INSERT INTO bare_messages VALUES (${latest.fields.map((_, index) => `$${index + 1}`).join()})`;
  let position = 0;
  const insert = (client: pg.Client): Promise<unknown> => {
    const tail = Math.random().toString(16).slice(2, 10);
    return client.query({ name: 'insert', text, values: [++position, `${String(id)}${position}`, tail, ...others] });
  };
  return {
    inserters: clients.map((client) => () => insert(client)),
    close: () => Promise.all(clients.map((client) => client.end())),
  };
}

/** For the benchmark: what the bus's tables and indexes take once the server has made dead rows' space free again. */
export async function schemaBytes(url: string): Promise<number> {
  const { parameters, schema } = parseAddress(url);
  const { client } = await connect(parameters, {});
  try {
    await client.query('VACUUM');
    const { rows } = await client.query<{ bytes: string }>(
      "SELECT sum(pg_total_relation_size(oid)) AS bytes FROM pg_class WHERE relkind = 'r' AND relnamespace = $1::regnamespace",
      [schema],
    );
    return Number(rows[0]?.bytes);
  } finally {
    await client.end();
  }
}
