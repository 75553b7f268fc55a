import { locateHome, readNotificationSettings } from '@crewline/home';
import { settingsOfProject } from '@crewline/identity';
import { sendNews } from '@crewline/notifier';
import {
  BusError,
  isFinalStatus,
  LIMITS,
  parseDuration,
  RUN_WORKERS,
  TASK_STATUSES,
  type JournalEntry,
  type TaskSummary,
} from '@crewline/protocol/wire';
import {
  checkBase,
  checkHarness,
  keepAwake,
  lockRun,
  removeLandedWorkplaces,
  takeableTasks,
  workThrough,
  type PlanEnding,
  type Runner,
} from '@crewline/runner';
import { allPages } from '@crewline/station';
import { showLog } from '../commands/log.ts';
import { canAsk, confirm } from '../input/confirm.ts';
import { ownCommand } from '../installation.ts';
import { styled, type Block } from '../output/view.ts';
import { importPlanFile } from '../plan/import-file.ts';
import type { Session } from '../program/session.ts';
import { ownRunner } from './own-runner.ts';
import { plannedLine, progressLine } from './progress.ts';

export interface RunOptions {
  harness: string[];
  workers?: number;
  for?: string;
  review?: true;
  yes?: true;
}

const DEFAULT_WORKERS = 3;
const DEFAULT_DURATION = '8h';

/** Node's timers hold about 24 days. */
const MAX_DURATION_MS = 7 * 24 * 60 * 60_000;

export async function run(session: Session, file: string | undefined, options: RunOptions): Promise<void> {
  const { workers = DEFAULT_WORKERS, for: duration = DEFAULT_DURATION, review = false } = options;
  const harnesses = [...new Set(options.harness.map((name) => name.toLowerCase()))];
  const durationMs = parseDuration(duration);
  if (workers < 1 || workers > LIMITS.crewMembers)
    throw new BusError('invalid_input', `--workers is from 1 to ${LIMITS.crewMembers}.`);
  if (durationMs <= 0 || durationMs > MAX_DURATION_MS)
    throw new BusError('invalid_input', '--for is more than nothing, and at most 7d.');
  if (file === '-')
    throw new BusError('bad_usage', 'A run can go on later only with a plan that is in a file. Name one.');

  const { output } = session;
  const { runner, warnings } = await ownRunner(session);
  const { check, landOn, fallback } = settingsOfProject(runner.folder, runner.env);
  const checked = [...new Set([...harnesses, ...(fallback === undefined ? [] : [fallback])])].map((name) =>
    checkHarness(runner, name, 'turn'),
  );
  const release = await lockRun(runner);
  try {
    const preview = await findTasks(session, runner, file, true);
    warnings.push(...preview.warnings, ...checked.flatMap((each) => each.warnings), ...settingWarnings(runner, check));
    const signal = session.untilInterrupted();
    if (preview.taken.length > 0) {
      await output.aside([
        ...preview.taken.map(plannedLine),
        '',
        `Up to ${workers} agents (${harnesses.join(', ')}) work on these for up to ${duration}, each task in a worktree of its own.`,
        `${review ? 'Another agent reviews each, and then it' : 'Each'} lands on ${landOn}${check === undefined ? '' : ` if this passes: ${check}`}`,
        ...checked.map(({ allowance }) => allowance),
      ]);
      await output.warn(warnings);
      await output.whileWaiting('Checking the base', checkBase(runner, signal)).catch((error: unknown) => {
        throw signal.aborted ? new BusError('interrupted', 'Nothing was started.') : error;
      });
      if (!options.yes) await ask(warnings, signal);
    }

    await removeLandedWorkplaces(runner);
    const started = Date.now();
    const { taken, all } = file === undefined ? preview : await findTasks(session, runner, file, false);
    const order = { ids: taken.map(({ id }) => id), harnesses, workers, isReviewed: review };
    const ending = taken.length === 0 ? 'stuck' : await work(session, runner, order, signal, durationMs);
    await report(session, {
      ids: all.map(({ id }) => id),
      ending,
      started,
      warnings,
      isNotified: taken.length > 0 && !signal.aborted,
    });
  } finally {
    release();
  }
}

/** `all` are those that must land for the run to succeed, and `taken` those that it can work on. */
async function findTasks(
  { bus }: Session,
  runner: Runner,
  file: string | undefined,
  dryRun: boolean,
): Promise<{ all: TaskSummary[]; taken: TaskSummary[]; warnings: string[] }> {
  if (file === undefined) {
    const { current: project } = await bus.projects({});
    const status = TASK_STATUSES.filter((each) => !isFinalStatus(each));
    const open = project
      ? await allPages(
          (page) => bus.tasks({ ...page, project, status }),
          (page) => page.tasks,
        )
      : [];
    const taken = takeableTasks(runner, open);
    if (taken.length > 0) return { all: taken, taken, warnings: [] };
    throw new BusError(
      'no_ready_task',
      'This project has no open task in a pool. Name a plan, or run: crewline task create @all TITLE --allow-empty',
    );
  }
  const { tasks, differences, warnings } = await importPlanFile(bus, file, {
    target: `@${RUN_WORKERS}`,
    land: true,
    dryRun,
  });
  const taken = takeableTasks(runner, tasks);
  const left = tasks.filter((task) => task.status !== 'completed' && !taken.includes(task));
  return {
    all: tasks,
    taken,
    warnings: [
      // The run fills the pool itself, and makes each task land as it takes it.
      ...warnings.filter((warning) => !/^(Nobody is in|These were imported earlier)/.test(warning)),
      ...(differences.some(({ fields }) => fields.some((field) => field !== 'target'))
        ? [`The plan differs from its tasks, which stay as they are. See: crewline task import ${file} --dry-run`]
        : []),
      ...left.map(({ id, status, holder, target }) =>
        isFinalStatus(status)
          ? `${id} is ${status}, and is left so. To try it again, run: crewline task update ${id} open`
          : `${id} is for ${holder ?? target}, and is left to them.`,
      ),
    ],
  };
}

function settingWarnings({ env }: Runner, check: string | undefined): string[] {
  const { targets, problems } = readNotificationSettings(locateHome(env));
  return [
    ...(check === undefined
      ? ['This project has no check, so work lands unchecked. Run: crewline project set check "npm test"']
      : []),
    ...problems.map(({ cause, fix }) => `${cause} ${fix}`),
    ...(targets.length === 0
      ? ['Nothing tells you when you are needed. Add "notifications" to config.json, and test it with: crewline notify']
      : []),
  ];
}

async function ask(warnings: string[], signal: AbortSignal): Promise<void> {
  if (!canAsk())
    throw new BusError('confirmation_needed', 'There is no terminal to ask on, so nothing was started. Add --yes.', {
      warnings,
    });
  const interrupted = new Promise<false>((resolve) => signal.addEventListener('abort', () => resolve(false)));
  if (await Promise.race([confirm('These agents run as you. Start?'), interrupted])) return;
  process.stdin.pause();
  throw new BusError('declined', 'Nothing was started.');
}

type Order = Pick<Parameters<typeof workThrough>[1], 'ids' | 'harnesses' | 'workers' | 'isReviewed'>;

async function work(
  { output, env }: Session,
  runner: Runner,
  order: Order,
  interrupt: AbortSignal,
  durationMs: number,
): Promise<PlanEnding> {
  // Closing the terminal must not end the night.
  process.on('SIGHUP', () => undefined);
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), durationMs);
  const awake = keepAwake(env);
  let printing = Promise.resolve();
  async function print(entry: JournalEntry): Promise<void> {
    // A line that cannot be made must not end the night. The report has all that became of each task.
    const line = await progressLine(runner.bus, entry).catch(() => undefined);
    if (line) await output.aside([line]);
  }
  try {
    return await workThrough(runner, {
      ...order,
      lander: ownCommand('land', '--follow'),
      signal: AbortSignal.any([interrupt, deadline.signal]),
      onEvent: (entry) => void (output.isJson || (printing = printing.then(() => print(entry)))),
    });
  } finally {
    clearTimeout(timer);
    await Promise.all([awake?.stop(), printing]);
    await output.aside(['']);
  }
}

const ENDINGS: Record<PlanEnding, string> = {
  finished: 'The rest is for others.',
  stuck: 'The rest needs you.',
  stopped: 'It was stopped with all work kept. Run it again to go on.',
};

interface Result {
  ids: string[];
  ending: PlanEnding;
  started: number;
  warnings: string[];
  isNotified: boolean;
}

async function report(session: Session, { ids, ending, started, warnings, isNotified }: Result): Promise<void> {
  const { bus, env, output } = session;
  const landedAt = [];
  for (const id of ids) {
    const { status, updated } = (await bus.task({ id })).task;
    if (status === 'completed') landedAt.push(Date.parse(updated));
  }
  const landed = landedAt.length;
  const isWhole = landed === ids.length;
  const summary = `${landed} of ${ids.length} tasks have landed.${isWhole ? '' : ` ${ENDINGS[ending]}`}`;
  if (!isWhole) output.exitCode = 1;

  const home = locateHome(env);
  const targets = isNotified ? readNotificationSettings(home).targets : [];
  const attempts = await Promise.all(
    targets.map((target) => sendNews(target, 'the run has ended', summary, { home, env })),
  );
  const untold = attempts.flatMap(({ destination, failure }) =>
    failure ? `${destination} was not told: ${failure.cause}.` : [],
  );
  const heading: Block[] = [styled(isWhole ? 'green' : 'yellow', summary), ...untold];
  // What an earlier run of the same plan has landed belongs in the report too.
  const elapsed = Math.min(Date.now() - Math.min(started, ...landedAt), MAX_DURATION_MS);
  await showLog(
    session,
    { since: `${Math.ceil(elapsed / 1000) + 1}s` },
    { heading, fields: { ending, warnings: [...warnings, ...untold] } },
  );
}
