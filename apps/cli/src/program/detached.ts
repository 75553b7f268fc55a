// A supervisor is a process of its own, so that its agents can outlive the command. These are the two ends of their line.
import { spawn, type Serializable } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { openLog, type Environment } from '@crewline/home';
import { BusError, toBusError, type ErrorBody } from '@crewline/protocol/wire';
import { ownCommand } from '../installation.ts';

export interface Detached<Answer> {
  answer: Answer;
  /** Resolves when the process has gone, and its agents with it. */
  ended: Promise<unknown>;
  stop: () => Promise<unknown>;
  /** From here on it no longer ends with this process. */
  letGo: () => Promise<void>;
}

interface Start {
  /** The hidden command that calls `serveDetached`. */
  command: string[];
  env: Environment;
  log: string;
  order: object;
  signal: AbortSignal;
  /** For a process that ends without an answer. */
  died: BusError;
}

export async function startDetached<Answer extends object>({
  command,
  env,
  log,
  order,
  signal,
  died,
}: Start): Promise<Detached<Answer>> {
  fs.mkdirSync(path.dirname(log), { recursive: true, mode: 0o700 });
  const descriptor = openLog(log);
  const [program, ...args] = ownCommand(...command);
  const child = spawn(program, args, {
    cwd: '/',
    env,
    detached: true,
    stdio: ['ignore', descriptor, descriptor, 'ipc'],
    serialization: 'advanced',
  });
  fs.closeSync(descriptor);
  const ended = once(child, 'exit');
  const tell = (message: Serializable): Promise<unknown> => new Promise((resolve) => child.send(message, resolve));
  const stop = async (): Promise<unknown> => (await tell('stop'), ended);

  const stopEarly = (): void => void stop();
  void tell(order);
  signal.addEventListener('abort', stopEarly);
  const [answer] = (await Promise.race([once(child, 'message'), once(child, 'disconnect')])) as [(Answer | ErrorBody)?];
  signal.removeEventListener('abort', stopEarly);
  if (!answer || 'error' in answer) {
    await ended;
    throw answer ? BusError.fromJSON(answer) : died;
  }
  async function letGo(): Promise<void> {
    await tell('stay');
    if (child.connected) child.disconnect();
    child.unref();
  }
  return { answer, ended, stop, letGo };
}

/** `work` gets the order, answers once it has started, and ends at its signal. */
export async function serveDetached(
  starter: string,
  work: (order: object, signal: AbortSignal, answer: (started: object) => void) => Promise<void>,
): Promise<void> {
  const send = process.send?.bind(process);
  if (!send) throw new BusError('bad_usage', `Only ${starter} runs this. See: crewline ${starter} --help`);
  const answer = (message: object): Promise<unknown> => new Promise((resolve) => send(message, resolve));

  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  process.on('disconnect', stop).on('SIGTERM', stop).on('SIGINT', stop).on('SIGHUP', stop);
  const order = await new Promise<object>((resolve) => {
    process.on('message', (message: object | 'stop' | 'stay') => {
      if (message === 'stop') stop();
      else if (message === 'stay') process.off('disconnect', stop);
      else resolve(message);
    });
  });
  try {
    await work(order, stopper.signal, (started) => void answer(started));
  } catch (error) {
    await answer(toBusError(error).toJSON());
    throw error;
  } finally {
    if (process.connected) process.disconnect();
  }
}
