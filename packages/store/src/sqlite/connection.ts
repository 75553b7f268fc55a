import type { Database, OpenOptions, Parameters, RunResult, Statement } from './drivers/driver.ts';
import { loadDriver } from './drivers/load-driver.ts';
import { translateError } from './translate-error.ts';

const BUSY_TIMEOUT_MS = 5000;

/**
 * A SQLite connection that prepares each statement once, and whose failures are named. Our SQL says `LIMIT +?`, since
 * SQLite plans a statement anew each time that a bare `LIMIT ?` is bound.
 */
export class Connection {
  readonly #file: string;
  readonly #database: Database;
  readonly #statements = new Map<string, Statement>();

  constructor(file: string, options: Partial<OpenOptions> = {}) {
    this.#file = file;
    const driver = loadDriver();
    try {
      this.#database = driver.open(file, { timeout: BUSY_TIMEOUT_MS, ...options });
    } catch (error) {
      throw translateError(error, file);
    }
  }

  get inTransaction(): boolean {
    return this.#database.inTransaction;
  }

  all<Row>(sql: string, ...parameters: Parameters): Row[] {
    return this.#use(sql, (statement) => statement.all(...parameters) as Row[]);
  }

  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- only the SQL says what a row is
  get<Row>(sql: string, ...parameters: Parameters): Row | undefined {
    return this.#use(sql, (statement) => statement.get(...parameters) as Row | undefined);
  }

  /** For a query of one column, which must be run in no other way. */
  column<T>(sql: string, ...parameters: Parameters): T[] {
    return this.#use(sql, (statement) => statement.raw().all(...parameters) as [T][]).map(([value]) => value);
  }

  /** The same, for a column that holds JSON. */
  records<Stored>(sql: string, ...parameters: Parameters): Stored[] {
    return this.column<string>(sql, ...parameters).map((record) => JSON.parse(record) as Stored);
  }

  /** One at a time, each as an array of its columns. */
  *rows<Row>(sql: string): Generator<Row> {
    try {
      yield* this.#database.prepare(sql).raw().iterate() as Iterable<Row>;
    } catch (error) {
      throw translateError(error, this.#file);
    }
  }

  run(sql: string, ...parameters: Parameters): RunResult {
    return this.#use(sql, (statement) => statement.run(...parameters));
  }

  /** For scripts and pragmas, which run once. */
  exec(sql: string): void {
    try {
      this.#database.exec(sql);
    } catch (error) {
      throw translateError(error, this.#file);
    }
  }

  atomically(work: () => void): void {
    this.run('BEGIN IMMEDIATE');
    try {
      work();
      this.run('COMMIT');
    } finally {
      this.rollBack();
    }
  }

  /** Does nothing after a commit, or after a failure that SQLite rolled back by itself. */
  rollBack(): void {
    if (this.inTransaction) this.run('ROLLBACK');
  }

  close(): void {
    this.#database.close();
  }

  #use<T>(sql: string, action: (statement: Statement) => T): T {
    try {
      let statement = this.#statements.get(sql);
      if (!statement) this.#statements.set(sql, (statement = this.#database.prepare(sql)));
      return action(statement);
    } catch (error) {
      throw translateError(error, this.#file);
    }
  }
}
