import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Prunable, StoreReader } from '@crewline/store';
import type { Runtime } from '../../core/runtime.ts';

/** One run of pruning. */
export interface Run {
  runtime: Runtime;
  /** What last changed at this time or earlier is old. */
  cutoff: number;
  dryRun: boolean;
  signal: AbortSignal | undefined;
}

/** The verdict on one page. */
export interface Verdict {
  drop: number[];
  /** How many are old and stay. */
  kept: number;
  /** The cursor of the next page, if there is one. */
  next: number | undefined;
}

export interface Tally {
  dropped: number;
  kept: number;
}

/** Few enough that the writes that share a page's transaction, or wait behind it, hardly notice. */
export const PAGE = 200;

/** Lets other calls have their turn, and ends the run if the bus is stopping or its caller has gone. */
export async function yieldToOthers({ runtime, signal }: Run): Promise<void> {
  await nextTurn();
  await runtime.journal.until('nothing', async () => true);
  signal?.throwIfAborted();
}

/** Judges each page within the transaction that drops it, so nothing that has just been needed again can go. */
export async function sweep(
  run: Run,
  what: Prunable,
  judge: (store: StoreReader, after: number) => Promise<Verdict>,
): Promise<Tally> {
  const { runtime, dryRun } = run;
  const dropPage = (after: number): Promise<Verdict> =>
    runtime.write(async (batch) => {
      const result = await batch.read((store) => judge(store, after));
      return { changes: result.drop.length > 0 ? [{ type: 'prune', what, numbers: result.drop }] : [], result };
    });

  const tally = { dropped: 0, kept: 0 };
  for (let after: number | undefined = 0; after !== undefined;) {
    await yieldToOthers(run);
    const verdict: Verdict = await (dryRun ? judge(runtime.store, after) : dropPage(after));
    tally.dropped += verdict.drop.length;
    tally.kept += verdict.kept;
    after = verdict.next;
  }
  return tally;
}
