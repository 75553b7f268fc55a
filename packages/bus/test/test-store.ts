import { POSTGRES } from '@crewline/scratch-postgres';
import { temporaryStore } from '@crewline/store/testing';
import { temporaryPostgres } from '@crewline/store/testing/postgres';

const turn = () => new Promise(setImmediate);

/** A store of this run's engine. By the end of `nextTurn` it has answered every call, as SQLite does within any turn. */
export async function testStore() {
  if (!POSTGRES) return { store: temporaryStore().open(), nextTurn: turn };

  const underWay = new Set();
  const tracked =
    (method) =>
    (...given) => {
      const result = method(...given);
      if (!(result instanceof Promise)) return result;
      underWay.add(result);
      return result.finally(() => underWay.delete(result));
    };
  const members = Object.entries(await temporaryPostgres().open());
  return {
    store: Object.fromEntries(
      members.map(([name, value]) => [name, typeof value === 'function' ? tracked(value) : value]),
    ),
    async nextTurn() {
      // A write waits a turn for its batch before it calls the store.
      for (let quietTurns = 0; quietTurns < 2; quietTurns = underWay.size > 0 ? 0 : quietTurns + 1) {
        await Promise.allSettled(underWay);
        await turn();
      }
    },
  };
}
