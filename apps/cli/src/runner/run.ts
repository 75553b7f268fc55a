import { locateHome, readNotificationSettings } from '@crewline/home';
import { settingsOfProject } from '@crewline/identity';
import { BusError, LIMITS, parseDuration, toBusError, type JournalEntry } from '@crewline/protocol/wire';
import {
  checkBase,
  checkHarness,
  keepAwake,
  lockRun,
  removeLandedWorkplaces,
  workThrough,
  type PlanEnding,
  type Runner,
} from '@crewline/runner';
import { canAsk, confirm } from '../input/confirm.ts';
import { ownCommand } from '../installation.ts';
import type { Session } from '../program/session.ts';
import { findPlanTasks, findPoolTasks } from './find-tasks.ts';
import { ownRunner } from './own-runner.ts';
import { plannedLine, progressLine } from './progress.ts';
import { MAX_DURATION_MS, notifyOfEnd, report } from './report.ts';

export interface RunOptions {
  harness: string[];
  workers?: number;
  for?: string;
  review?: true;
  yes?: true;
}

const DEFAULT_WORKERS = 3;
const DEFAULT_DURATION = '8h';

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

  // Nothing will be asked, so the person may leave while the base is still being checked.
  if (options.yes) outliveTerminal();
  const { output } = session;
  const { runner, warnings } = await ownRunner(session);
  const { check, landOn, fallback } = settingsOfProject(runner.folder, runner.env);
  const checked = [...new Set([...harnesses, ...(fallback === undefined ? [] : [fallback])])].map((name) =>
    checkHarness(runner, name, 'turn'),
  );
  const release = await lockRun(runner);
  try {
    const found = await (file === undefined
      ? findPoolTasks(session, runner, harnesses)
      : findPlanTasks(session, runner, harnesses, file));
    warnings.push(...found.warnings, ...checked.flatMap((each) => each.warnings), ...settingWarnings(runner, check));
    const signal = session.untilInterrupted();
    if (found.shown.length === 0) await output.warn(found.warnings);
    else {
      await output.aside([
        ...found.shown.map(plannedLine),
        '',
        `Up to ${workers} agents (${harnesses.join(', ')}) work on these for up to ${duration}, each task in a worktree of its own.`,
        `${review ? 'Another agent reviews each, and then it' : 'Each'} lands on ${landOn}${check === undefined ? '' : ` if this passes: ${check}`}`,
        ...checked.map(({ allowance }) => allowance),
      ]);
      await output.warn(warnings);
      await output.whileWaiting('Checking the base', checkBase(runner, signal)).catch((error: unknown) => {
        throw signal.aborted ? new BusError('interrupted', 'Nothing was started.') : error;
      });
      if (!options.yes) await ask(warnings, signal).then(outliveTerminal);
    }

    const started = Date.now();
    const { taken, all } = await found.accept();
    const order = { ids: taken.map(({ id }) => id), harnesses, workers, isReviewed: review };
    const ending =
      taken.length === 0
        ? 'stuck'
        : await work(session, runner, order, signal, durationMs).catch(async (error: unknown) => {
            // Nobody may be there to read the error. Its message may quote a log, and so stays on this machine.
            if (!signal.aborted)
              await output.warn(
                await notifyOfEnd(session, `An error (${toBusError(error).code}) has stopped it, with all work kept.`),
              );
            throw error;
          });
    await report(session, {
      ids: all.map(({ id }) => id),
      ending,
      started,
      warnings,
      kept: await removeLandedWorkplaces(runner),
      isNotified: taken.length > 0 && !signal.aborted,
    });
  } finally {
    release();
  }
}

/** Closing the terminal must not end the night, and nor must a spinner that then cannot write to it. */
function outliveTerminal(): void {
  process.on('SIGHUP', () => undefined);
  process.stdout.on('error', () => undefined);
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
