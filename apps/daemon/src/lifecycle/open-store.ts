import { Worker } from 'node:worker_threads';
import { markOnPostgres, readPostgresMarker, type Home } from '@crewline/home';
import { BusError } from '@crewline/protocol/wire';
import { describeDatabase, openPostgresStore, openSqliteStore, type Store } from '@crewline/store';

interface StoreOptions {
  home: Home;
  /** The URL of a PostgreSQL database. Without one the bus is in the home. */
  database: string | undefined;
  /** The built `@crewline/daemon/search-thread`. */
  searchThread: string;
  onError: (error: unknown) => void;
}

export async function openStore({ home, database, searchThread, onError }: StoreOptions): Promise<Store> {
  if (database === undefined) {
    refuseIfOnPostgres(home);
    const startSearchThread = (): Worker =>
      new Worker(searchThread, { resourceLimits: { maxYoungGenerationSizeMb: 3 } });
    return openSqliteStore({ file: home.database, searchFile: home.searchIndex, startSearchThread, onError });
  }

  const store = await openPostgresStore({ url: database, onError });
  try {
    markOnPostgres(home, describeDatabase(database));
  } catch (error) {
    await store.close();
    throw error;
  }
  return store;
}

/** A hook with an empty environment would otherwise start a second bus, which nobody else sees. */
export function refuseIfOnPostgres(home: Home): void {
  const database = readPostgresMarker(home);
  if (database === undefined) return;
  throw new BusError(
    'invalid_config',
    `The bus of this home is in ${database}, and no database is set. Put its URL in ${home.config} as daemon.database, or in CREWLINE_DATABASE. To use SQLite instead, delete ${home.postgresMarker}.`,
    { database },
  );
}
