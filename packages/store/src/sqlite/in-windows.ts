import { setImmediate as nextTurn } from 'node:timers/promises';

/** Few enough rows that a filter on their JSON takes some milliseconds. */
const WINDOW = 4000;

/** The keys between these two, without either. */
export interface Range {
  low: number;
  high: number;
}

/**
 * For a filter that no index serves, and that may pass over any number of rows. SQLite works on the daemon's one thread,
 * so it is given a window of keys at a time, and other calls go on between them.
 */
export async function inWindows<Row>(
  { low, high }: Range,
  { isDescending, limit }: { isDescending: boolean; limit: number },
  read: (window: Range, limit: number) => Row[],
): Promise<Row[]> {
  const rows: Row[] = [];
  for (let done = 0; done < high - low - 1 && rows.length < limit; done += WINDOW) {
    if (done > 0) await nextTurn();
    const window = isDescending
      ? { low: Math.max(low, high - done - WINDOW - 1), high: high - done }
      : { low: low + done, high: Math.min(high, low + done + WINDOW + 1) };
    rows.push(...read(window, limit - rows.length));
  }
  return rows;
}
