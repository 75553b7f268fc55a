import { EventEmitter, once } from 'node:events';
import type { Bus } from '@crewline/protocol/wire';
import type { Queue } from './land-task.ts';

export interface FollowedQueue {
  /** What waits to land at this moment. */
  current: () => Promise<Queue>;
  /** Resolves when the queue has changed since `current` was last called, or after a time. */
  changeOr: (ms: number) => Promise<void>;
  close: () => Promise<void>;
}

/** Holds a stream open, by which the bus knows that the project has a lander. */
export function followQueue(bus: Pick<Bus, 'serveLanding' | 'landingQueue'>, given: AbortSignal): FollowedQueue {
  const closing = new AbortController();
  const signal = AbortSignal.any([given, closing.signal]);
  const news = new EventEmitter();
  let hasChanged = false;
  let failure: { error: unknown } | undefined;

  async function follow(): Promise<void> {
    try {
      for await (const { waiting } of bus.serveLanding({ pid: process.pid }, { signal })) {
        hasChanged ||= waiting > 0;
        news.emit('change');
      }
    } catch (error) {
      failure = { error };
      news.emit('change');
    }
  }
  const following = follow();

  return {
    async current() {
      if (failure) throw failure.error;
      hasChanged = false;
      return bus.landingQueue({}, { signal });
    },
    async changeOr(ms) {
      const timer = setTimeout(() => news.emit('change'), ms);
      if (!hasChanged && !failure) await once(news, 'change', { signal }).catch(() => undefined);
      clearTimeout(timer);
      signal.throwIfAborted();
    },
    async close() {
      closing.abort();
      await following;
    },
  };
}
