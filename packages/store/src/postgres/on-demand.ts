import type { Store } from '../store.ts';
import type { PostgresOptions } from './open-store.ts';

// The ways into this engine. Each loads it when called, so that a daemon on SQLite never loads the driver.

/** Opens a store that several daemons may share, creating and migrating its schema as needed. */
export async function openPostgresStore(options: PostgresOptions): Promise<Store> {
  return (await import('./open-store.ts')).openStore(options);
}
