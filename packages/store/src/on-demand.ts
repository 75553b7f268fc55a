import type { CopyReport } from './copy/copy-tables.ts';
import type { CopyOptions } from './copy/to-postgres.ts';
import type { Inspection } from './postgres/inspect.ts';
import type { PostgresOptions } from './postgres/open-store.ts';
import type { Store } from './store.ts';

// The ways into PostgreSQL. Each loads the engine when called, so that a daemon on SQLite never loads the driver.

/** Opens a store that several daemons may share, creating and migrating its schema as needed. */
export async function openPostgresStore(options: PostgresOptions): Promise<Store> {
  return (await import('./postgres/open-store.ts')).openStore(options);
}

/** Throws what a daemon would meet in opening it, and writes nothing. */
export async function inspectPostgres(url: string): Promise<Inspection> {
  return (await import('./postgres/inspect.ts')).inspect(url);
}

/** Throws what a copy without `replace` would meet there now, and writes nothing. */
export async function checkCopyTarget(url: string): Promise<void> {
  return (await import('./copy/to-postgres.ts')).checkCopyTarget(url);
}

/** Copies and verifies in one transaction, so a failure changes nothing. Refuses a database that a daemon serves. */
export async function copyToPostgres(file: string, url: string, options: CopyOptions = {}): Promise<CopyReport> {
  return (await import('./copy/to-postgres.ts')).copyToPostgres(file, url, options);
}

/** Copies one snapshot into a new file and verifies it. Daemons may go on meanwhile. */
export async function copyToSqlite(url: string, file: string): Promise<CopyReport> {
  return (await import('./copy/to-sqlite.ts')).copyToSqlite(url, file);
}
