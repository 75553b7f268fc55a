import type { Engine } from './engine.ts';

export interface Vitals {
  position: number;
  unread: number;
  /** Zero while nothing is unread. */
  oldestUnreadSeconds: number;
  online: number;
  daemons: number;
}

/** The state of the whole bus, for an operator's graphs. */
export async function readVitals({ store, clock }: Engine): Promise<Vitals> {
  const { unread, oldestSentAt } = await store.readBacklog();
  return {
    position: await store.lastPosition(),
    unread,
    oldestUnreadSeconds: oldestSentAt === null ? 0 : Math.max(0, clock.now() - oldestSentAt) / 1000,
    online: new Set((await store.listConnections()).map(({ alias }) => alias)).size,
    daemons: (await store.listDaemons()).length,
  };
}
