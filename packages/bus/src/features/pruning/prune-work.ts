import { isFinalStatus } from '@crewline/protocol';
import type { StoreReader, TaskRecord } from '@crewline/store';
import { threadOf } from '../../core/tasks/task-record.ts';
import type { PrunedMail } from './prune-mail.ts';
import { PAGE, sweep, type Run, type Tally } from './sweep.ts';

// The newest task and the newest command always stay, since the next one's number follows from theirs.

/** Each is judged with reads of its own. */
const TASK_PAGE = PAGE / 4;

/** From the newest down, so that a task is judged after those that come after it. */
export function pruneTasks(run: Run, mail: PrunedMail): Promise<Tally> {
  const gone = new Set<number>();
  async function isNeeded(store: StoreReader, task: TaskRecord): Promise<boolean> {
    // A note whose task was gone would be assigned anew.
    if (!isFinalStatus(task.status) || task.inNote || (await mail.remainsIn(store, threadOf(task)))) return true;
    // Even a finished task can be reopened, and then waits on this one again.
    for (let after: number | undefined = 0; after !== undefined;) {
      const dependents: number[] = await store.listDependents(task.number, after, PAGE);
      if (dependents.some((number) => !gone.has(number))) return true;
      after = dependents.at(PAGE - 1);
    }
    return false;
  }

  return sweep(run, 'tasks', async (store, after) => {
    const page = await store.listTasks({ statuses: [], onlyReady: false, fromEnd: true, after, limit: TASK_PAGE });
    const newest = await store.lastTaskNumber();
    const old = page.filter(({ updatedAt }) => updatedAt <= run.cutoff);
    for (const task of old) if (task.number < newest && !(await isNeeded(store, task))) gone.add(task.number);
    const drop = old.map(({ number }) => number).filter((number) => gone.has(number));
    return { drop, kept: old.length - drop.length, next: page.at(-1)?.number };
  });
}

export function pruneVaultCommands(run: Run): Promise<Tally> {
  return sweep(run, 'vaultCommands', async (store, after) => {
    const page = await store.listVaultCommands(after, PAGE);
    const newest = await store.lastVaultCommandNumber();
    const old = page.filter(({ submittedAt }) => submittedAt <= run.cutoff);
    const drop = old.filter(({ number, awaiting }) => awaiting.length === 0 && number < newest);
    return { drop: drop.map(({ number }) => number), kept: old.length - drop.length, next: old.at(-1)?.number };
  });
}
