import { BusError } from '@crewline/protocol/wire';
import type { Store, Transaction } from '../store.ts';
import { applyChanges } from './apply-changes.ts';
import { backUpBeforeMigration } from './backup/before-migration.ts';
import { MAX_LOG_PAGES } from './checkpointer.ts';
import { Connection } from './connection.ts';
import { createIfMissing } from './create-database.ts';
import { createReader } from './create-reader.ts';
import { inodeOf } from './inode-of.ts';
import { refuseEmptied } from './inspect.ts';
import { checkFormat, migrate } from './migrations/migrate.ts';
import { SearchClient, type SearchThread } from './search/search-client.ts';

interface SqliteOptions {
  file: string;
  searchFile: string;
  /** Starts a thread that calls `serveSearch`. It is started when first needed, and again after it has died or been idle. */
  startSearchThread: () => SearchThread;
  /** Told of a failure that no caller is waiting for. */
  onError: (error: unknown) => void;
}

/** Opens the embedded store, creating and migrating it as needed. One process at a time may have it open. */
export function openSqliteStore({ file, searchFile, startSearchThread, onError }: SqliteOptions): Store {
  const writer = openWriter(file);
  const inode = inodeOf(file);
  const committed = new Connection(file, { readonly: true });
  committed.exec('PRAGMA cache_size = -1000');
  const search = new SearchClient({ file, searchFile }, startSearchThread, onError);
  const listeners = new Set<() => void>();
  const daemons = new Set<string>();
  const listDaemons = async (): Promise<string[]> => [...daemons];
  let lastTransaction: Promise<unknown> = Promise.resolve();

  /** After some failures SQLite rolls back by itself, and a further write would then commit alone. */
  function whileOpen(): Connection {
    if (!writer.inTransaction) throw new Error('The transaction is over');
    return writer;
  }

  const transaction: Transaction = {
    ...createReader(() => writer),
    listDaemons,
    async apply(changes, at) {
      applyChanges(whileOpen(), changes, at);
      if (changes.some(({ type }) => type === 'add-message' || type === 'prune')) search.indexSoon();
    },
    async savepoint() {
      whileOpen().exec('SAVEPOINT steps');
      return {
        release: async () => whileOpen().exec('RELEASE steps'),
        rollBack: async () => whileOpen().exec('ROLLBACK TO steps; RELEASE steps'),
      };
    },
  };

  async function runTransaction<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    writer.run('BEGIN IMMEDIATE');
    try {
      const result = await work(transaction);
      writer.run('COMMIT');
      if (inodeOf(file) !== inode) throw deletedUnderUs(file);
      for (const listener of listeners) listener();
      return result;
    } finally {
      writer.rollBack();
    }
  }

  return {
    // Between transactions the writer holds only what is committed, and its page cache is the warm one.
    ...createReader(() => (writer.inTransaction ? committed : writer)),
    isShared: false,
    async enrol(daemon) {
      daemons.add(daemon);
      return async () => void daemons.delete(daemon);
    },
    listDaemons,
    transact(work) {
      const result = lastTransaction.then(() => runTransaction(work));
      lastTransaction = result.catch(() => undefined);
      return result;
    },
    search: (query) => search.query(query),
    onCommit(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async close() {
      await lastTransaction;
      await search.close();
      committed.close();
      writer.close();
    },
  };
}

/** SQLite goes on writing to a file that has lost its name, and nobody could ever read that. */
function deletedUnderUs(file: string): BusError {
  return new BusError(
    'storage_failed',
    `The database ${file} was deleted or replaced while in use, so nothing was stored. Try again in a few seconds.`,
    { file },
  );
}

function openWriter(file: string): Connection {
  createIfMissing(file);
  refuseEmptied(file);
  const writer = new Connection(file);
  try {
    const format = checkFormat(writer, file);
    // A plain fsync on macOS stops at the drive's cache; fullfsync does not, and means nothing elsewhere.
    writer.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON');
    writer.exec(`PRAGMA wal_autocheckpoint = ${MAX_LOG_PAGES}; PRAGMA cache_size = -4000`);
    backUpBeforeMigration(writer, file, format);
    migrate(writer, format);
    return writer;
  } catch (error) {
    writer.close();
    throw error;
  }
}
