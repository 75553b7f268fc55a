import type { ChangeReportRecord } from '@crewline/store';
import { MAX_SLEEP_MS, runJob, sleep } from '../../engine/background.ts';
import type { Batch, Plan } from '../../engine/batch.ts';
import type { Runtime } from '../runtime.ts';
import { aliasesIn, removeReport } from './report-record.ts';

const MAX_AGE_MS = 7 * 24 * 60 * 60_000;
const CHECK_EVERY_MS = 60 * 60_000;

/** Forgets the reports of machines that have gone. Runs until the bus stops. */
export function dropOldReports(runtime: Runtime): Promise<void> {
  let checkedAt = -Infinity;
  return runJob(runtime, async () => {
    await sleep(runtime, MAX_SLEEP_MS);
    const now = runtime.clock.now();
    if (Math.abs(now - checkedAt) < CHECK_EVERY_MS) return 'again';
    const old = (await runtime.store.listChangeReports()).filter((report) => isOld(report, now));
    for (const project of new Set(old.map((report) => report.project)))
      await runtime.write((batch) => planDropping(batch, project));
    checkedAt = now;
    return 'again';
  });
}

const isOld = ({ receivedAt }: ChangeReportRecord, now: number): boolean => now - receivedAt > MAX_AGE_MS;

async function planDropping(batch: Batch, project: string): Promise<Plan<undefined>> {
  const changes = [];
  for (const report of await batch.read((store) => store.listChangeReports(project))) {
    if (!isOld(report, batch.now)) continue;
    const agents = await batch.agents(aliasesIn(report));
    if (agents.every(({ presence }) => presence === 'departed')) changes.push(removeReport(report));
  }
  return { changes, result: undefined };
}
