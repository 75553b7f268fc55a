import type { Value } from '../../rows/value.ts';

/** For `?`, or for `:name`. */
export type Parameters = Value[] | [Record<string, Value>];

export interface OpenOptions {
  readonly?: boolean;
  fileMustExist?: boolean;
  /** How many milliseconds to wait for a lock. */
  timeout: number;
}

export interface RunResult {
  changes: number;
  lastInsertRowid: number | bigint;
}

/** The part of better-sqlite3's statement that the store uses. */
export interface Statement {
  all(...parameters: Parameters): unknown[];
  get(...parameters: Parameters): unknown;
  run(...parameters: Parameters): RunResult;
  iterate(): Iterable<unknown>;
  /** From now on, each row is an array of its columns. */
  raw(): Statement;
}

export interface Database {
  readonly inTransaction: boolean;
  prepare(sql: string): Statement;
  exec(sql: string): void;
  /** Closing twice is harmless. */
  close(): void;
}

export interface Driver {
  name: string;
  open(file: string, options: OpenOptions): Database;
  /** Gives a name such as `SQLITE_BUSY`, or undefined for an error that is not SQLite's. */
  codeOf(error: unknown): string | undefined;
}
