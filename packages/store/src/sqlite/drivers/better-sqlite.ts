import type { Database, Driver } from './driver.ts';
import { requireBetterSqlite } from './libraries.cjs';

/** Node 22.14 brought this version. An older Node crashes on the binary instead of refusing it. */
const NODE_API_VERSION = 10;

export function canLoadBetterSqlite(): boolean {
  return Number(process.versions.napi) >= NODE_API_VERSION;
}

export function loadBetterSqlite(): Driver {
  const BetterSqlite = requireBetterSqlite();
  // The library loads its binary at the first opening.
  new BetterSqlite(':memory:').close();
  return {
    name: 'better-sqlite3',
    open: (file, options) => new BetterSqlite(file, options) as Database,
    codeOf: (error) => (error instanceof BetterSqlite.SqliteError ? error.code : undefined),
  };
}
