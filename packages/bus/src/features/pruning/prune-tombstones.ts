import { LIMITS } from '@crewline/protocol';
import type { Tombstones } from '@crewline/store';
import { PAGE, yieldToOthers, type Run } from './sweep.ts';

/** Gives how many went. However short the age that was asked for, a retry stays safe for `LIMITS.keyLifeMs`. */
export async function pruneTombstones(run: Run, what: Tombstones): Promise<number> {
  const { store, clock, write } = run.runtime;
  const cutoff = Math.min(run.cutoff, clock.now() - LIMITS.keyLifeMs);
  let dropped = 0;
  for (let after = ''; ;) {
    await yieldToOthers(run);
    const upTo = await store.lastTombstone(what, after, 5 * PAGE);
    if (upTo === undefined) return dropped;
    const range = { what, after, upTo, cutoff };
    const old = await store.countTombstones(range);
    if (old > 0 && !run.dryRun)
      await write(async () => ({ changes: [{ type: 'prune-tombstones', range }], result: undefined }));
    dropped += old;
    after = upTo;
  }
}
