import type { Transaction } from '../store.ts';
import { applyChanges } from './apply-changes.ts';
import type { Connection } from './connection.ts';
import { createReader } from './create-reader.ts';
import { lock } from './locks.ts';
import { refuseNewer, SELECT_FORMAT } from './migrations/migrate.ts';
import { listDaemons } from './tables/daemons.ts';
import { LAST_POSITION } from './tables/journal.ts';

interface Committed<T> {
  result: T;
  /** Of the last event that it wrote, if it wrote any. */
  position: number | undefined;
  addedMail: boolean;
}

/**
 * Positions are handed out under the write lock, which outlasts the commit, so they become visible in order and without
 * gaps. The lock travels with the work's first reads and the writes with the commit: a batch of sends is two round trips.
 */
export function transact<T>(
  db: Connection,
  ownDaemons: () => string[],
  work: (transaction: Transaction) => Promise<T>,
): Promise<Committed<T>> {
  return db.atomically(async () => {
    lock(db, 'writing');
    const locked = readHead(db);
    // Each apply waits for the one before, so once one has failed none follows and nothing commits.
    let head = locked;
    head.catch(() => undefined);
    const state = { isOver: false, addedMail: false };
    const whileOpen = (): Connection => {
      if (state.isOver) throw new Error('The transaction is over');
      return db;
    };

    try {
      const result = await work({
        ...createReader(async (read) => read(whileOpen())),
        listDaemons: async () => listDaemons(whileOpen(), ownDaemons()),
        async apply(changes, at) {
          state.addedMail ||= changes.some(({ type }) => type === 'add-message');
          await (head = head.then((last) => applyChanges(whileOpen(), changes, at, last)));
        },
        async savepoint() {
          const marked = await head;
          whileOpen().run('SAVEPOINT steps');
          return {
            release: async () => whileOpen().run('RELEASE steps'),
            async rollBack() {
              await head;
              whileOpen().run('ROLLBACK TO steps');
              db.run('RELEASE steps');
              head = Promise.resolve(marked);
            },
          };
        },
      });
      const position = (await head) > (await locked) ? await head : undefined;
      if (position) db.run('SELECT pg_notify($1, $2)', db.address.schema, String(position));
      return { result, position, addedMail: state.addedMail };
    } finally {
      state.isOver = true;
    }
  });
}

/** A newer daemon may have migrated the schema since this one opened it. */
async function readHead(db: Connection): Promise<number> {
  const head = await db.get(`SELECT (${SELECT_FORMAT}) AS format, (${LAST_POSITION}) AS position`);
  const { format, position } = head as { format: number; position: number };
  refuseNewer(db, format);
  return position;
}
