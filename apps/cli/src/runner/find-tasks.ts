import { settingsOfProject } from '@crewline/identity';
import { BusError, isFinalStatus, RUN_WORKERS, TASK_STATUSES, type TaskSummary } from '@crewline/protocol/wire';
import { takeableTasks, workerHarnessOf, type Runner } from '@crewline/runner';
import { allPages } from '@crewline/station';
import { readText } from '../input/read-text.ts';
import { importPlanFile } from '../plan/import-file.ts';
import type { Session } from '../program/session.ts';

interface Found {
  /** Those that the run can work on, and shows. */
  shown: TaskSummary[];
  warnings: string[];
  /** Stores what is new. `all` must land for the run to succeed, and `taken` has none that was not shown. */
  accept: () => Promise<{ all: TaskSummary[]; taken: TaskSummary[] }>;
}

export async function findPoolTasks({ bus }: Session, runner: Runner, harnesses: string[]): Promise<Found> {
  const { current: project } = await bus.projects({});
  const status = TASK_STATUSES.filter((each) => !isFinalStatus(each));
  const open = project
    ? await allPages(
        (page) => bus.tasks({ ...page, project, status }),
        (page) => page.tasks,
      )
    : [];
  const shown = takeableTasks(runner, open, harnesses);
  const warnings = open.filter((task) => !shown.includes(task)).flatMap((task) => ofOtherHarness(runner, task) ?? []);
  if (shown.length > 0) return { shown, warnings, accept: async () => ({ all: shown, taken: shown }) };
  throw new BusError(
    'no_ready_task',
    `This project has no open task in a pool. ${warnings[0] ?? 'Name a plan, or run: crewline task create @all TITLE --allow-empty'}`,
  );
}

export async function findPlanTasks(
  { bus }: Session,
  runner: Runner,
  harnesses: string[],
  file: string,
): Promise<Found> {
  // It is read once, since it may change while the base is checked or the person decides.
  const text = await readText(file);
  const options = { target: `@${RUN_WORKERS}`, land: true };
  const { tasks, differences, warnings } = await importPlanFile(bus, file, { ...options, dryRun: true }, text);
  const shown = takeableTasks(runner, tasks, harnesses);
  return {
    shown,
    warnings: [
      // The run fills the pool itself, and makes each task land as it takes it.
      ...warnings.filter((warning) => !/^(Nobody is in|These were imported earlier)/.test(warning)),
      ...(differences.some(({ fields }) => fields.some((field) => field !== 'target'))
        ? [`The plan differs from its tasks, which stay as they are. See: crewline task import ${file} --dry-run`]
        : []),
      ...tasks.filter((task) => !task.landed && !shown.includes(task)).map((task) => whyLeft(runner, task)),
    ],
    async accept() {
      const { tasks: all } = await importPlanFile(bus, file, { ...options, dryRun: false }, text);
      // A new task's id may differ from the dry run's, but its line cannot.
      const lines = new Set(shown.map(({ line }) => line));
      return { all, taken: takeableTasks(runner, all, harnesses).filter(({ line }) => lines.has(line)) };
    },
  };
}

function ofOtherHarness(runner: Runner, task: TaskSummary): string | undefined {
  const harness = workerHarnessOf(runner, task);
  return (
    harness &&
    `${task.id} is with ${task.holder ?? ''}, a worker of ${harness}, and is left so. Add ${harness} to --harness, or first run: crewline task update ${task.id} open`
  );
}

function whyLeft(runner: Runner, task: TaskSummary): string {
  const { id, status, holder, target, reworks } = task;
  const again = `run: crewline task update ${id} open`;
  if (status === 'completed') {
    const { landOn } = settingsOfProject(runner.folder, runner.env);
    return `${id} was completed without landing, so ${landOn} may lack its work. To have it done again, ${again}`;
  }
  if (isFinalStatus(status)) return `${id} is ${status}, and is left so. To try it again, ${again}`;
  if (holder === null && reworks !== undefined)
    return `${id} was sent back, and is set aside for ${target}. To try it again, run: crewline task reassign ${id} @${RUN_WORKERS} --allow-empty`;
  return ofOtherHarness(runner, task) ?? `${id} is for ${holder ?? target}, and is left to them.`;
}
