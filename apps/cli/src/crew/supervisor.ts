import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { superviseCrew, type CrewPlan } from '@crewline/crew';
import { locateHome, openLog, type Home } from '@crewline/home';
import { BusError, toBusError, type Caller, type Crew, type ErrorBody } from '@crewline/protocol/wire';
import { ownCommand } from '../installation.ts';
import { clientFor, type Session } from '../program/session.ts';

// A crew's supervisor is a process of its own, so that the crew can outlive `up`. These are the two ends of their line.

interface Order {
  plan: CrewPlan;
  caller: Caller;
}

type Answer = { crew: Crew } | ErrorBody;

export interface Supervisor {
  crew: Crew;
  /** Resolves when the process has gone, and its members with it. */
  ended: Promise<unknown>;
  stop: () => Promise<unknown>;
  /** From here on the crew no longer ends with this process. */
  letGo: () => Promise<void>;
}

export async function startSupervisor(
  session: Session,
  home: Home,
  order: Order,
  signal: AbortSignal,
): Promise<Supervisor> {
  const log = path.join(home.crews, 'supervisors.log');
  const descriptor = openLog(log);
  const [program, ...args] = ownCommand('crew', 'supervise');
  const child = spawn(program, args, {
    cwd: '/',
    env: session.env,
    detached: true,
    stdio: ['ignore', descriptor, descriptor, 'ipc'],
    serialization: 'advanced',
  });
  fs.closeSync(descriptor);
  const ended = once(child, 'exit');
  const tell = (message: Order | 'stop' | 'stay'): Promise<unknown> =>
    new Promise((resolve) => child.send(message, resolve));
  const stop = async (): Promise<unknown> => (await tell('stop'), ended);

  const stopEarly = (): void => void stop();
  void tell(order);
  signal.addEventListener('abort', stopEarly);
  const [answer] = (await Promise.race([once(child, 'message'), once(child, 'disconnect')])) as [Answer?];
  signal.removeEventListener('abort', stopEarly);
  if (!answer || 'error' in answer) {
    await ended;
    throw answer
      ? BusError.fromJSON(answer)
      : new BusError('crew_failed', `The crew's supervisor died. Look at ${log}.`);
  }
  async function letGo(): Promise<void> {
    await tell('stay');
    if (child.connected) child.disconnect();
    child.unref();
  }
  return { crew: answer.crew, ended, stop, letGo };
}

export async function supervise(session: Session): Promise<void> {
  const send = process.send?.bind(process);
  if (!send) throw new BusError('bad_usage', 'Only up runs this. See: crewline up --help');
  const answer = (message: Answer): Promise<unknown> => new Promise((resolve) => send(message, resolve));

  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  process.on('disconnect', stop).on('SIGTERM', stop).on('SIGINT', stop).on('SIGHUP', stop);
  const { plan, caller } = await new Promise<Order>((resolve) => {
    process.on('message', (message: Order | 'stop' | 'stay') => {
      if (message === 'stop') stop();
      else if (message === 'stay') process.off('disconnect', stop);
      else resolve(message);
    });
  });
  try {
    const [bus, home] = [clientFor(session.env, caller), locateHome(session.env)];
    await superviseCrew({
      bus,
      busUrl: bus.url,
      home,
      plan,
      signal: stopper.signal,
      onStarted: (crew) => void answer({ crew }),
    });
  } catch (error) {
    await answer(toBusError(error).toJSON());
    throw error;
  } finally {
    if (process.connected) process.disconnect();
  }
}
