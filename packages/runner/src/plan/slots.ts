import { EventEmitter, once } from 'node:events';

/** Lets only so many turns run at once. */
export function createSlots(count: number): (signal: AbortSignal) => Promise<() => void> {
  const freed = new EventEmitter().setMaxListeners(0);
  let free = count;
  return async (signal) => {
    while (free === 0) await once(freed, 'free', { signal });
    free--;
    return () => {
      free++;
      freed.emit('free');
    };
  };
}
