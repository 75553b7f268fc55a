import path from 'node:path';
import { locateHome } from '@crewline/home';
import { BusError, LIMITS, type Caller, type Output } from '@crewline/protocol/wire';
import { checkHarness, Worker, type Runner, type WorkerOrder } from '@crewline/runner';
import { readTyped } from '../input/read-text.ts';
import { ownInstallation } from '../installation.ts';
import { styled } from '../output/view.ts';
import { serveDetached, startDetached } from '../program/detached.ts';
import { clientFor, type Session } from '../program/session.ts';
import { ownRunner } from './own-runner.ts';

export interface SpawnOptions {
  task?: string;
  worktree?: true;
  role?: string;
  count?: number;
  tmux?: true;
}

interface Order {
  caller: Caller;
  folder: string;
  workers: WorkerOrder[];
}

interface Started {
  alias: string;
  worktree: string;
  log: string;
  /** The tmux session that has its window. */
  session?: string;
}

/** A harness has this long to end, and its runner to say so. */
const STOP_SECONDS = 30;

export async function spawn(
  session: Session,
  typed: string,
  text: string | undefined,
  options: SpawnOptions,
): Promise<void> {
  const { task, worktree, role, count = 1, tmux } = options;
  if (count < 1 || count > LIMITS.crewMembers)
    throw new BusError('invalid_input', `--count is from 1 to ${LIMITS.crewMembers}.`);
  if (task !== undefined && count > 1)
    throw new BusError('bad_usage', 'One agent holds a task. Drop --count or --task.');
  const harness = typed.toLowerCase();
  const { runner, warnings: general } = await ownRunner(session);
  const { allowance, warnings: own } = checkHarness(runner, harness, tmux ? 'window' : 'turn');
  const warnings = [...general, ...own];
  await session.output.aside([allowance]);

  const order: WorkerOrder = {
    harness,
    prompt: await readTyped(text),
    role,
    task: task === undefined ? undefined : { id: task, as: 'worker' },
    where: worktree && 'new',
    hasWindow: tmux,
  };
  const agents = await startAgents(session, runner, Array<WorkerOrder>(count).fill(order));
  await session.output.show({ agents, allowance, warnings }, () =>
    agents.map(({ alias, worktree: folder, log, session: window }) => [
      'Started ',
      styled('bold', alias),
      ` in ${folder}. ${window === undefined ? `Its log is ${log}.` : `Watch it with: tmux attach -t ${window}`}`,
    ]),
  );
  await session.output.warn(warnings);
}

/** Resolves once each has joined and its worktree is ready. They then go on by themselves. */
export async function startAgents(
  session: Session,
  { env, folder }: Runner,
  workers: WorkerOrder[],
): Promise<Started[]> {
  const log = path.join(locateHome(env).workers, 'supervisors.log');
  const died = new BusError('cannot_start', `The agent's supervisor died. Look at ${log}.`);
  const order: Order = { caller: session.caller, folder, workers };
  const starting = startDetached<{ agents: Started[] }>({
    command: ['supervise'],
    env,
    log,
    order,
    signal: session.untilInterrupted(),
    died,
  });
  const { answer, letGo } = await session.output.whileWaiting('Starting', starting);
  await letGo();
  return answer.agents;
}

export function supervise({ env }: Session): Promise<void> {
  return serveDetached('spawn', async (order, signal, answer) => {
    const { caller, folder, workers: orders } = order as Order;
    const runner = { bus: clientFor(env, caller), env, folder, installation: ownInstallation() };
    const workers: Worker[] = [];
    const stopAll = (): void => workers.forEach((worker) => worker.stop());
    signal.addEventListener('abort', stopAll);
    try {
      for (const each of orders) {
        const worker = await Worker.start(runner, each);
        workers.push(worker);
        signal.throwIfAborted();
        const failure = await worker.prepare();
        if (failure !== undefined)
          throw new BusError('cannot_start', `The worktree ${worker.folder} could not be set up. ${failure}`);
      }
      const hasWindow = orders.some((each) => each.hasWindow);
      answer({
        agents: workers.map(({ alias, folder: worktree, log, session }) => ({
          alias,
          worktree,
          log,
          ...(hasWindow && { session }),
        })),
      });
    } catch (error) {
      stopAll();
      throw error;
    } finally {
      // One that fails must not end this process, and with it the others.
      const runs = workers.map((worker) => worker.run());
      await Promise.allSettled(runs);
      await Promise.all(runs);
    }
  });
}

/** Resolves once nothing of them runs. */
export async function stopAgents({ bus }: Session, target: string): Promise<Output<'stopAgent'>> {
  const stopped = await bus.stopAgent({ target, wait: STOP_SECONDS });
  const left = stopped.agents.filter(({ presence }) => presence !== 'departed').map(({ alias }) => alias);
  if (left.length === 0) return stopped;
  throw new BusError('timed_out', `${left.join(', ')} was told to stop, and has not yet. Run this again.`, stopped);
}

export async function stop(session: Session, target: string): Promise<void> {
  const { agents: stopped } = await session.output.whileWaiting('Stopping', stopAgents(session, target));
  const agents = stopped.map(({ alias, worktree }) => ({ alias, worktree }));
  await session.output.show({ agents }, () =>
    agents.map(({ alias, worktree }) => [
      'Stopped ',
      styled('bold', alias),
      worktree ? `. Its work is kept in ${worktree}.` : '.',
    ]),
  );
}
