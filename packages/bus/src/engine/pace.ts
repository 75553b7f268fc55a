import { setImmediate as nextTurn } from 'node:timers/promises';

/** How long one piece of work keeps the thread before other calls get a turn. */
const SLICE_MS = 4;

export type Pace = () => Promise<void>;

/** For long work outside the write batch. Awaiting it between small pieces lets other calls in every few milliseconds. */
export function pacer(signal?: AbortSignal): Pace {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < SLICE_MS) return;
    await nextTurn();
    signal?.throwIfAborted();
    since = performance.now();
  };
}
