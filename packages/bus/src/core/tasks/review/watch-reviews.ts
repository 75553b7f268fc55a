import { BUS_SENDER, LIMITS } from '@crewline/protocol';
import type { TaskRecord } from '@crewline/store';
import { MAX_SLEEP_MS, runJob, sleep } from '../../../engine/background.ts';
import type { Runtime } from '../../runtime.ts';
import { putTask } from '../task-record.ts';

const MIN_SLEEP_MS = 250;

/** A reviewer has as long as a silent holder has before the person is told. Runs until the bus stops. */
export function watchReviews(runtime: Runtime): Promise<void> {
  const allowedMs = (): number => 2 * 1000 * runtime.recovery().noProgressSeconds;
  const isOverdue = ({ status, submission, updatedAt }: TaskRecord): boolean =>
    status === 'in_review' && !submission?.isReviewOverdue && runtime.clock.now() - updatedAt >= allowedMs();

  return runJob(runtime, async () => {
    await sleep(runtime, Math.max(MIN_SLEEP_MS, Math.min(MAX_SLEEP_MS, allowedMs() / 8)));
    const query = { statuses: ['in_review'], onlyReady: false, after: 0, limit: LIMITS.largestPage } as const;
    const due = (await runtime.store.listTasks(query)).filter(isOverdue).slice(0, LIMITS.pageSize);
    if (due.length === 0) return 'again';
    await runtime.write(async (batch) => {
      const tasks = await batch.read((store) => store.findTasks(due.map(({ number }) => number)));
      const changes = tasks.filter(isOverdue).map((task) => {
        const submission = task.submission && { ...task.submission, isReviewOverdue: true as const };
        return putTask(task, { ...task, submission }, 'task.delayed', BUS_SENDER);
      });
      return { changes, result: undefined };
    });
    return 'again';
  });
}
