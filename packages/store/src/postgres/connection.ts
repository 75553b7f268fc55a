import type pg from 'pg';
import type { Address } from './address.ts';
import { connect, CONNECT_MS, type Connected, type Transport } from './libpq/connect.ts';
import { settingsFor, type Timeouts } from './session-settings.ts';
import { prepare, type Parameters } from './statements.ts';
import { translateError, unavailable, unusable } from './translate-error.ts';
import { RESULT_TYPES } from './values.ts';

/** A frozen daemon loses the write lock before those that wait for it give up. */
export const EVERYDAY: Timeouts = { statementMs: 20_000, idleMs: 10_000 };
/** For a migration, a copy, or indexing a long body. */
export const LONG_WORK: Timeouts = { statementMs: 1_800_000, idleMs: 60_000 };

const GOODBYE_MS = 1000;
const READ_COMMITTED = 'ISOLATION LEVEL READ COMMITTED';

/**
 * One session with the server. Statements are prepared once, and run in the order of the calls without waiting for
 * each other, so those of one turn cost one round trip. The first failure ends the session and fails all that follow
 * with the same error: nothing can commit after it.
 *
 * A pooler may give each transaction another of the server's sessions, and lends those to other programs in between.
 * Nothing tells a client whether it does, so behind any pooler nothing outlives a transaction: every statement runs in
 * one, which makes its own settings, and none is prepared under a name. Transactions also wait for each other there,
 * since some poolers take the session back at the first commit, whatever has been sent behind it.
 */
export class Connection {
  readonly address: Address;
  readonly transport: Transport;
  readonly #client: pg.Client;
  readonly #silenceMs: number;
  readonly #ended: Promise<unknown>;
  #watchdog: NodeJS.Timeout | undefined;
  #failure: Error | undefined;
  #pending = 0;
  /** Only behind a pooler. */
  #localSettings: string | undefined;
  #isInTransaction = false;
  #lastTurn: Promise<unknown> = Promise.resolve();

  static async open(address: Address, timeouts: Timeouts): Promise<Connection> {
    const connected = await connect(address.parameters, { pipeline: true, types: RESULT_TYPES }).catch(
      (error: unknown) => {
        throw translateError(error, address);
      },
    );
    const connection = new Connection(address, timeouts, connected);
    const [server] = await connection.exec<{ pid: number; encoding: string }>(
      "SELECT pg_catalog.pg_backend_pid() AS pid, pg_catalog.current_setting('server_encoding') AS encoding",
    );
    if (server?.encoding !== 'UTF8') {
      await connection.close();
      const cause = `its encoding is ${String(server?.encoding)}`;
      throw unusable(address, cause, 'Create one with: createdb -E UTF8 -T template0');
    }
    // A server greets its client with the id of the session's process. A pooler has to make one up.
    const { processID } = connected.client as pg.Client & { processID: number | null };
    const scope = processID === server.pid ? 'SESSION' : 'LOCAL';
    const settings = settingsFor(address, timeouts, { scope, isNamed: connected.isNamed });
    if (scope === 'SESSION') await connection.exec(settings);
    else connection.#localSettings = settings;
    return connection;
  }

  private constructor(address: Address, timeouts: Timeouts, { client, transport }: Connected) {
    this.address = address;
    this.transport = transport;
    this.#silenceMs = timeouts.statementMs + CONNECT_MS;
    this.#client = client;
    this.#client.on('error', (error) => this.#fail(error));
    this.#ended = new Promise((resolve) => this.#client.once('end', resolve));
  }

  get isPooled(): boolean {
    return this.#localSettings !== undefined;
  }

  get hasEnded(): boolean {
    return this.#failure !== undefined;
  }

  async all<Row>(sql: string, ...parameters: Parameters): Promise<Row[]> {
    return (await this.#query(prepare(sql, parameters))).rows as Row[];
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
    this.#query(prepare(sql, parameters)).catch(() => undefined);
  }

  /** For scripts, and statements that cannot be prepared. It gives the rows of a single statement. */
  async exec<Row>(sql: string): Promise<Row[]> {
    return (await this.#query({ text: sql })).rows as Row[];
  }

  async atomically<T>(work: () => Promise<T>, mode = READ_COMMITTED): Promise<T> {
    if (this.isPooled) await this.#lastTurn;
    this.#begin(mode);
    this.#isInTransaction = true;
    try {
      const result = await work();
      await this.#end('COMMIT');
      return result;
    } catch (error) {
      // If this fails the session is over, which rolls back as well.
      await this.#end('ROLLBACK').catch(() => undefined);
      throw error;
    }
  }

  /** Not behind a pooler. */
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

  #begin(mode: string): void {
    this.#send({ text: `BEGIN ${mode}; ${this.#localSettings ?? ''}` }).catch(() => undefined);
  }

  #end(text: 'COMMIT' | 'ROLLBACK'): Promise<unknown> {
    this.#isInTransaction = false;
    const ended = this.#send({ text });
    this.#lastTurn = ended.catch(() => undefined);
    return ended;
  }

  #query(query: pg.QueryConfig): Promise<pg.QueryResult> {
    if (!this.isPooled) return this.#send(query);
    const unnamed = { ...query, name: undefined };
    if (this.#isInTransaction) return this.#send(unnamed);
    const answered = this.#lastTurn.then(async () => {
      this.#begin(READ_COMMITTED);
      const [result] = await Promise.all([this.#send(unnamed), this.#send({ text: 'COMMIT' })]);
      return result;
    });
    this.#lastTurn = answered.catch(() => undefined);
    return answered;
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
