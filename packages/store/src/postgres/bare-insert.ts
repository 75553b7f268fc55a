import pg from 'pg';
import { parseAddress } from './address.ts';

export interface BareInserts {
  /** One for each connection. Each call is a prepared INSERT that commits alone. */
  inserters: (() => Promise<unknown>)[];
  close(): Promise<unknown>;
}

/** The benchmark's yardstick: the row of the bus's latest message, into a table like its own, with none of the store. */
export async function openBareInserts(url: string, connections: number): Promise<BareInserts> {
  const { schema } = parseAddress(url);
  const connect = (): pg.Client => new pg.Client({ connectionString: url, options: `-c search_path=${schema}` });
  const first = connect();
  const clients = [first, ...Array.from({ length: connections - 1 }, connect)];
  await Promise.all(clients.map((client) => client.connect()));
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
