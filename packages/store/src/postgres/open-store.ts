import type { Store } from '../store.ts';
import { parseAddress } from './address.ts';
import { EVERYDAY, withConnection } from './connection.ts';
import { createReader, type Borrow } from './create-reader.ts';
import { Heartbeat } from './heartbeat.ts';
import { Line } from './line.ts';
import { checkFormat, LATEST_FORMAT, migrate } from './migrations/migrate.ts';
import { Search } from './search/search.ts';
import { listDaemons } from './tables/daemons.ts';
import { transact } from './transact.ts';

export interface PostgresOptions {
  url: string;
  /** Told of a failure that no caller is waiting for. */
  onError: (error: unknown) => void;
}

const READERS = 3;

export async function openStore({ url, onError }: PostgresOptions): Promise<Store> {
  const address = parseAddress(url);
  await withConnection(address, async (db) => {
    if ((await checkFormat(db)) < LATEST_FORMAT) await db.atomically(() => migrate(db));
  });

  const writer = new Line(address, EVERYDAY);
  const readers = Array.from({ length: READERS }, () => new Line(address, EVERYDAY));
  const borrow: Borrow = (read) => readers.reduce((a, b) => (b.users < a.users ? b : a)).use(read);
  const search = new Search(address, onError);
  const heartbeat = new Heartbeat(address, onError);
  await heartbeat.start();
  // A copy leaves the whole index to be built.
  search.indexSoon();

  return {
    ...createReader(borrow),
    isShared: true,
    enrol: (daemon) => heartbeat.enrol(daemon),
    listDaemons: () => borrow((db) => listDaemons(db, heartbeat.daemons)),
    async transact(work) {
      const { result, position, addedMail } = await writer.useAlone((db) =>
        transact(db, () => heartbeat.daemons, work),
      );
      if (position) heartbeat.announce(position);
      if (addedMail) search.indexSoon();
      return result;
    },
    search: (query) => search.query(query),
    onCommit: (listener) => heartbeat.onCommit(listener),
    async close() {
      await writer.drained();
      await Promise.all([heartbeat, search, writer, ...readers].map((part) => part.close()));
    },
  };
}
