import pg from 'pg';
import type { Address } from './address.ts';
import { prepare, type Parameters } from './statements.ts';
import { translateError, unavailable, unusable } from './translate-error.ts';
import { RESULT_TYPES } from './values.ts';

/** How long the server waits: for a statement to end, and for the next one within a transaction. */
export interface Patience {
  statementMs: number;
  idleMs: number;
}

/** A frozen daemon loses the write lock before those that wait for it give up. */
export const EVERYDAY: Patience = { statementMs: 20_000, idleMs: 10_000 };
/** For a migration, a copy, or indexing a long body. */
export const LONG_WORK: Patience = { statementMs: 1_800_000, idleMs: 60_000 };

const CONNECT_MS = 5000;
const GOODBYE_MS = 1000;

/** Every query has an index, and a plan that was made while a table was small outlives that, so scans are off. */
const settingsFor = ({ schema }: Address, { statementMs, idleMs }: Patience): string => `
  SET search_path = "${schema}"; SET standard_conforming_strings = on; SET enable_seqscan = off; SET jit = off;
  SET default_transaction_isolation = 'read committed'; SET lock_timeout = 0;
  SET statement_timeout = ${statementMs}; SET idle_in_transaction_session_timeout = ${idleMs};
  SET tcp_user_timeout = ${idleMs};
  SELECT set_config('synchronous_commit', CASE setting WHEN 'remote_apply' THEN setting ELSE 'on' END, false)
  FROM current_setting('synchronous_commit') setting`;

/**
 * One session with the server. Statements are prepared once, and run in the order of the calls without waiting for
 * each other, so those of one turn cost one round trip. The first failure ends the session and fails all that follow
 * with the same error: nothing can commit after it.
 */
export class Connection {
  readonly address: Address;
  readonly #client: pg.Client;
  readonly #silenceMs: number;
  readonly #ended: Promise<unknown>;
  #watchdog: NodeJS.Timeout | undefined;
  #failure: Error | undefined;
  #pending = 0;

  static async open(address: Address, patience: Patience): Promise<Connection> {
    let connection: Connection | undefined;
    try {
      connection = new Connection(address, patience);
      await connection.#client.connect();
    } catch (error) {
      throw connection ? connection.#fail(error) : translateError(error, address);
    }
    const [, encoding] = await Promise.all([
      connection.exec(settingsFor(address, patience)),
      connection.value<string>("SELECT current_setting('server_encoding')"),
    ]);
    if (encoding === 'UTF8') return connection;
    await connection.close();
    throw unusable(address, `its encoding is ${String(encoding)}`, 'Create one with: createdb -E UTF8 -T template0');
  }

  private constructor(address: Address, patience: Patience) {
    this.address = address;
    this.#silenceMs = patience.statementMs + CONNECT_MS;
    this.#client = new pg.Client({
      connectionString: address.url,
      fallback_application_name: 'crewline',
      connectionTimeoutMillis: CONNECT_MS,
      keepAlive: true,
      pipeline: true,
      types: RESULT_TYPES,
    });
    this.#client.on('error', (error) => this.#fail(error));
    this.#ended = new Promise((resolve) => this.#client.once('end', resolve));
  }

  get hasEnded(): boolean {
    return this.#failure !== undefined;
  }

  async all<Row>(sql: string, ...parameters: Parameters): Promise<Row[]> {
    return (await this.#send(prepare(sql, parameters))).rows as Row[];
  }

  async get<Row>(sql: string, ...parameters: Parameters): Promise<Row | undefined> {
    return (await this.all<Row>(sql, ...parameters))[0];
  }

  /** For a query of one column. */
  async column<T>(sql: string, ...parameters: Parameters): Promise<T[]> {
    return (await this.all<Record<string, T>>(sql, ...parameters)).map((row) => Object.values(row)[0] as T);
  }

  async value<T>(sql: string, ...parameters: Parameters): Promise<T | undefined> {
    return (await this.column<T>(sql, ...parameters))[0];
  }

  /** For a query of one column that holds JSON. */
  async records<Stored>(sql: string, ...parameters: Parameters): Promise<Stored[]> {
    return (await this.column<string>(sql, ...parameters)).map((record) => JSON.parse(record) as Stored);
  }

  /** For a write within a transaction. Nobody waits for it, since the commit fails if it does. */
  run(sql: string, ...parameters: Parameters): void {
    this.#send(prepare(sql, parameters)).catch(() => undefined);
  }

  /** For scripts, and statements that cannot be prepared. It gives the rows of a single statement. */
  async exec<Row>(sql: string): Promise<Row[]> {
    return (await this.#send({ text: sql })).rows as Row[];
  }

  async atomically<T>(work: () => Promise<T>, mode = ''): Promise<T> {
    this.run(`BEGIN ${mode}`);
    try {
      const result = await work();
      await this.all('COMMIT');
      return result;
    } catch (error) {
      // If this fails the session is over, which rolls back as well.
      await this.all('ROLLBACK').catch(() => undefined);
      throw error;
    }
  }

  async listen(listener: (payload: string) => void): Promise<void> {
    this.#client.on('notification', ({ payload = '' }) => listener(payload));
    await this.exec(`LISTEN "${this.address.schema}"`);
  }

  /** Cuts short whatever is under way. */
  async close(): Promise<void> {
    if (this.hasEnded) return;
    this.#failure = unavailable(this.address, 'the connection was closed');
    const cutOff = setTimeout(() => this.#fail(this.#failure), this.#pending > 0 ? 0 : GOODBYE_MS);
    void this.#client.end();
    await this.#ended;
    clearTimeout(cutOff);
  }

  async #send(query: pg.QueryConfig): Promise<pg.QueryResult> {
    if (this.#failure) throw this.#failure;
    const { stream } = this.#client.connection;
    if (stream.writableCorked === 0) {
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
    if (this.#pending++ === 0)
      this.#watchdog = setTimeout(() => this.#fail(new Error('it is silent')), this.#silenceMs);
    try {
      return await new Promise((resolve, reject) => {
        // At once, so that no later answer is believed first: the server answers even a COMMIT that rolled back.
        this.#client.query(query, (error: Error | null, result) => {
          if (error ?? this.#failure) reject(this.#fail(error));
          else resolve(result);
        });
      });
    } finally {
      if (--this.#pending === 0) clearTimeout(this.#watchdog);
      else this.#watchdog?.refresh();
    }
  }

  #fail(error: unknown): Error {
    this.#failure ??= translateError(error, this.address);
    this.#client.connection.stream.destroy();
    return this.#failure;
  }
}

/** A session for one piece of long work. */
export async function withConnection<T>(address: Address, work: (db: Connection) => Promise<T>): Promise<T> {
  const db = await Connection.open(address, LONG_WORK);
  try {
    return await work(db);
  } finally {
    await db.close();
  }
}
