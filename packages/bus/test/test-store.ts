import { POSTGRES } from '@crewline/scratch-postgres';
import { temporaryStore } from '@crewline/store/testing';
import { temporaryPostgres } from '@crewline/store/testing/postgres';

const turn = () => new Promise(setImmediate);

/**
 * A store of this run's engine, with SQLite's timing: reads are answered in the order asked, and every call has been
 * answered by the end of `nextTurn`.
 */
export async function testStore() {
  if (!POSTGRES) return { store: temporaryStore().open(), nextTurn: turn };

  const { isShared, onCommit, transact, ...others } = await temporaryPostgres().open();
  const underWay = new Set();
  function track(call) {
    underWay.add(call);
    return call.finally(() => underWay.delete(call));
  }
  let last = Promise.resolve();
  function inTurn(method, ...given) {
    const call = last.then(() => method(...given));
    last = call.catch(() => undefined);
    return track(call);
  }

  return {
    store: {
      ...Object.fromEntries(Object.entries(others).map(([name, method]) => [name, inTurn.bind(null, method)])),
      isShared,
      onCommit,
      transact: (work) => track(transact(work)),
    },
    async nextTurn() {
      // A write waits a turn for its batch before it calls the store.
      for (let quietTurns = 0; quietTurns < 2; quietTurns = underWay.size > 0 ? 0 : quietTurns + 1) {
        await Promise.allSettled(underWay);
        await turn();
      }
    },
  };
}
