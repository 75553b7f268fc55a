import { pathToFileURL } from 'node:url';
import type { DatabaseSyncInstance, StatementSyncInstance } from '@photostructure/sqlite';
import type { Value } from '../../rows/value.ts';
import type { Driver, Parameters, RunResult, Statement } from './driver.ts';
import { requirePhotostructureSqlite } from './libraries.cjs';

/** Matches quoted text and comments too, so that nothing inside them is taken for a placeholder. */
const QUOTED_OR_PLACEHOLDER = /'[^']*'|"[^"]*"|--.*|\/\*[^]*?\*\/|(\?|:\w+)/g;

/** Makes a library with the API of `node:sqlite` behave as better-sqlite3 does. */
export function loadPhotostructureSqlite(): Driver {
  const { DatabaseSync } = requirePhotostructureSqlite();
  return {
    name: '@photostructure/sqlite',
    open(file, { readonly = false, fileMustExist = false, timeout }) {
      const location = fileMustExist && !readonly ? `${pathToFileURL(file).href}?mode=rw` : file;
      const database = new DatabaseSync(location, { readOnly: readonly, timeout });
      return {
        get inTransaction() {
          return database.isOpen && database.isTransaction;
        },
        prepare: (sql) => new CheckedStatement(database, sql),
        exec: (sql) => database.exec(sql),
        close() {
          if (database.isOpen) database.close();
        },
      };
    },
    codeOf: (error) => (error instanceof Error && 'sqliteCodeName' in error ? String(error.sqliteCodeName) : undefined),
  };
}

/** The library cuts a bound string at its first NUL, and binds NULL for a missing parameter. This does neither. */
class CheckedStatement implements Statement {
  readonly #database: DatabaseSyncInstance;
  readonly #sql: string;
  readonly #statement: StatementSyncInstance;
  /** The name of each placeholder in order, which is empty for a `?`. */
  readonly #names: string[] = [];
  #isRaw = false;

  constructor(database: DatabaseSyncInstance, sql: string) {
    this.#database = database;
    this.#sql = sql;
    const positional = replacePlaceholders(sql, (placeholder) => {
      this.#names.push(placeholder.slice(1));
      return '?';
    });
    this.#statement = database.prepare(positional);
  }

  all(...parameters: Parameters): unknown[] {
    return this.#execute('all', parameters) as unknown[];
  }

  get(...parameters: Parameters): unknown {
    return this.#execute('get', parameters);
  }

  run(...parameters: Parameters): RunResult {
    return this.#execute('run', parameters) as RunResult;
  }

  iterate(): Iterable<unknown> {
    return this.#statement.iterate();
  }

  raw(): this {
    if (!this.#isRaw) this.#statement.setReturnArrays((this.#isRaw = true));
    return this;
  }

  #execute(method: 'all' | 'get' | 'run', parameters: Parameters): unknown {
    const values = this.#inOrder(parameters);
    if (!values.some(holdsNul)) return this.#statement[method](...values);

    // Bytes are bound whole, and the cast makes them text again before SQLite stores or compares them.
    const placeholders = values.map((value) => (holdsNul(value) ? 'CAST(? AS TEXT)' : '?'));
    const statement = this.#database.prepare(replacePlaceholders(this.#sql, () => placeholders.shift() as string));
    try {
      statement.setReturnArrays(this.#isRaw);
      return statement[method](...values.map((value) => (holdsNul(value) ? Buffer.from(value) : value)));
    } finally {
      statement.close();
    }
  }

  #inOrder(parameters: Parameters): Value[] {
    const [named] = parameters;
    if (typeof named === 'object' && named !== null) {
      return this.#names.map((name) => {
        if (!Object.hasOwn(named, name)) throw new RangeError(`Missing named parameter "${name}"`);
        return named[name] as Value;
      });
    }
    if (parameters.length !== this.#names.length)
      throw new RangeError(`Expected ${this.#names.length} parameter values, and got ${parameters.length}`);
    return parameters as Value[];
  }
}

function holdsNul(value: Value): value is string {
  return typeof value === 'string' && value.includes('\0');
}

function replacePlaceholders(sql: string, replace: (placeholder: string) => string): string {
  return sql.replace(QUOTED_OR_PLACEHOLDER, (match, placeholder?: string) => (placeholder ? replace(match) : match));
}
