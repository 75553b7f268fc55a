import type { Output } from '@crewline/protocol';
import type { Runtime } from '../../core/runtime.ts';
import { runJob, sleep } from '../../engine/background.ts';
import type { Batch, Plan } from '../../engine/batch.ts';
import { pruneOld } from './prune.ts';

export interface PruningDependencies {
  /** Without it, nothing is pruned unless the operator asks. */
  retention?: { keepMs: number; onPruned: (report: Output<'prune'>) => void };
}

export type PruningRuntime = Runtime & PruningDependencies;

const MINUTE_MS = 60_000;

/** A run reads all the mail, and so comes seldom. */
const intervalFor = (keepMs: number): number => Math.min(Math.max(keepMs / 4, MINUTE_MS), 360 * MINUTE_MS);

/** A timer does not count the time that the machine sleeps. */
const MAX_PAUSE_MS = 10 * MINUTE_MS;

/** Prunes now and then until the bus stops. The store says when that was last taken on, so of many daemons one does. */
export async function enforceRetention(runtime: PruningRuntime): Promise<void> {
  const { retention, clock } = runtime;
  if (!retention) return;
  const intervalMs = intervalFor(retention.keepMs);

  await runJob(runtime, async () => {
    if (await runtime.write((batch) => claimRun(batch, intervalMs))) {
      const cutoff = clock.now() - retention.keepMs;
      retention.onPruned(await pruneOld({ runtime, cutoff, dryRun: false, signal: undefined }));
    }
    await sleep(runtime, Math.min(intervalMs, MAX_PAUSE_MS));
    return 'again';
  });
}

async function claimRun(batch: Batch, intervalMs: number): Promise<Plan<boolean>> {
  const { retentionAt } = await batch.read((store) => store.readPruningMarks());
  // A mark from a clock that ran far ahead must not put it off for good.
  const isDue = Math.abs(batch.now - retentionAt) >= intervalMs;
  return { changes: isDue ? [{ type: 'mark-retention', at: batch.now }] : [], result: isDue };
}
