import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { inertJson } from '@crewline/helpers';
import type { Environment } from '@crewline/home';
import { bodyOf, linkOf, type Notification } from '../notification.ts';
import type { Failure } from './failure.ts';
import { redactedExcerpt, secretsOfCommand } from './redact.ts';

const MAX_BODY_BYTES = 4000;
const MAX_STDERR_LENGTH = 16_384;
/** A process that the command left in the background may hold its stderr open for ever. */
const STDERR_WAIT_MS = 200;

/** Resolves to nothing if the command exits with 0. The notification is never part of its command line. */
export async function runCommand(
  command: string | [string, ...string[]],
  notification: Notification,
  { cwd, env, signal }: { cwd: string; env: Environment; signal: AbortSignal },
): Promise<Failure | undefined> {
  const argv: [string, ...string[]] = typeof command === 'string' ? ['/bin/sh', '-c', command] : command;
  const [program, ...args] = argv;
  const { title, needs, isTest } = notification;
  const body = bodyOf(notification, { maxBytes: MAX_BODY_BYTES });
  let pid: number | undefined;
  const kill = (): void => killGroup(pid);
  signal.addEventListener('abort', kill);
  try {
    // It gets a process group of its own, so that a timeout also ends what it has started.
    const child = spawn(program, args, {
      cwd,
      env: { ...env, CREWLINE_TITLE: title, CREWLINE_BODY: body, CREWLINE_LINK: linkOf(notification) },
      stdio: ['pipe', 'ignore', 'pipe'],
      detached: true,
    });
    pid = child.pid;
    await once(child, 'spawn');
    let stderr = '';
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      if (stderr.length < MAX_STDERR_LENGTH) stderr += text;
    });
    const closed = new Promise((resolve) => child.stderr.on('close', resolve));
    // A command need not read its input.
    child.stdin.on('error', () => undefined).end(`${inertJson({ title, body, needs, isTest })}\n`);

    const [code, killedBy] = (await once(child, 'exit')) as [number | null, string | null];
    await Promise.race([closed, delay(STDERR_WAIT_MS)]);
    child.stderr.destroy();
    if (code === 0) return undefined;
    const said = redactedExcerpt(stderr.trim().split('\n').at(-1) ?? '', secretsOfCommand(argv.join(' ')));
    const ending = killedBy === null ? `it exited with code ${String(code)}` : `it was ended by ${killedBy}`;
    return { cause: said === '' ? ending : `${ending} (${said})`, fix: 'Correct its command.' };
  } catch (error) {
    const cause = `it cannot be started (${(error as NodeJS.ErrnoException).code ?? 'no reason given'})`;
    return { cause, fix: 'Give the absolute path of a program that you can run.' };
  } finally {
    signal.removeEventListener('abort', kill);
  }
}

function killGroup(pid: number | undefined): void {
  try {
    if (pid !== undefined) process.kill(-pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}
