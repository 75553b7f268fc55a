import { PAGE, sweep, type Run, type Tally } from './sweep.ts';

/** An event is far cheaper to drop than a message. */
const EVENT_PAGE = 5 * PAGE;

/** A message keeps its event, which its trace starts from. The last event stays, or its position would come again. */
export function pruneJournal(run: Run): Promise<Tally> {
  return sweep(run, 'events', async (store, after) => {
    const page = await store.surveyEvents(after, EVENT_PAGE);
    const last = await store.lastPosition();
    const old = page.filter(({ at, position }) => at <= run.cutoff && position < last);
    const drop = old.filter(({ hasMessage }) => !hasMessage).map(({ position }) => position);
    return { drop, kept: old.length - drop.length, next: old.at(-1)?.position };
  });
}
