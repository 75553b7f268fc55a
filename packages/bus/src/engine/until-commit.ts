import type { Engine } from './engine.ts';

/**
 * Keeps what a background job has read until something is written, so that an idle bus reads nothing. It reads again
 * if the clock was set back, and always where another daemon may write without an event.
 */
export function untilCommit<T>({ store, clock }: Engine, read: () => Promise<T>): () => Promise<T> {
  let kept: { value: T; at: number } | undefined;
  let commits = 0;
  store.onCommit(() => {
    commits++;
    kept = undefined;
  });
  return async () => {
    if (kept && kept.at <= clock.now()) return kept.value;
    const [before, at] = [commits, clock.now()];
    const value = await read();
    kept = commits === before && !store.isShared ? { value, at } : undefined;
    return value;
  };
}
