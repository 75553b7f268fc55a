import { onTestFinished } from 'vitest';
import { freshSchema } from '@crewline/scratch-postgres';
import { openPostgresStore } from '../src/index.ts';

/** A store that can be opened again and again, also several times at once, and that is closed after the test. */
export function temporaryPostgres(url = freshSchema()) {
  const opened = [];
  onTestFinished(() => Promise.all(opened.map((store) => store.close())));

  const throwIt = (error) => {
    throw error;
  };
  async function open(onError = throwIt) {
    const store = await openPostgresStore({ url, onError });
    opened.push(store);
    return store;
  }
  return { url, open };
}
