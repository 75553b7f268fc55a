import fs from 'node:fs';
import { prepareHome, type Environment, type Home } from '@crewline/home';
import { BusError, toBusError, type ErrorBody } from '@crewline/protocol/wire';

export interface DaemonCommand {
  /** Runs a daemon that prints one line of JSON once it listens, or an error: `crewline daemon run --json`. */
  command: readonly [program: string, ...args: string[]];
  /** The version of that daemon. */
  version: string;
  /**
   * Returns a next step if the caller runs in a coding agent's sandbox. No daemon is then started or replaced, because
   * it would serve everybody from inside the sandbox, or serve a home that only the sandbox sees.
   */
  sandboxAdvice?: (env: Environment) => string | undefined;
}

const START_TIMEOUT_MS = 60_000;

function prepareForDaemon(home: Home): void {
  try {
    prepareHome(home);
  } catch (error) {
    const { code } = ((error as Error).cause ?? {}) as NodeJS.ErrnoException;
    if (code !== 'EPERM' && code !== 'EROFS') throw toBusError(error);
    // The usual advice, to choose another home, would give the sandbox a bus of its own.
    throw new BusError(
      'sandbox_denied',
      `No daemon is running, and a sandbox or a read-only disk forbids writing to ${home.directory} (${code}). Where that folder can be written, run: crewline daemon start`,
      { where: home.directory, cause: code },
    );
  }
}

/** Starts a daemon that outlives this process. Rejects with the daemon's own reason if it gives up. */
export function spawnDaemon({ command }: DaemonCommand, home: Home, env: Environment): Promise<void> {
  prepareForDaemon(home);
  const log = fs.openSync(home.log, 'a');
  const [program, ...args] = command;
  // Loaded only here: a hook that finds the daemon running has no other use for it.
  const { spawn } = process.getBuiltinModule('node:child_process');
  const child = spawn(program, args, {
    cwd: '/',
    detached: true,
    env: { ...env, CREWLINE_HOME: home.directory },
    stdio: ['ignore', 'pipe', log],
  });
  fs.closeSync(log);

  const failed = (cause: string): BusError =>
    new BusError('daemon_start_failed', `The daemon did not start (${cause}). Look at ${home.log}.`, { log: home.log });
  let timer: NodeJS.Timeout;

  return new Promise<void>((resolve, reject) => {
    let output = '';
    child.stdout?.setEncoding('utf8').on('data', (text: string) => {
      output += text;
      const report = /^\{.*\}\n/m.exec(output)?.[0];
      if (report === undefined) return;
      const body = JSON.parse(report) as Partial<ErrorBody>;
      if (body.error) reject(BusError.fromJSON({ error: body.error }));
      else resolve();
    });
    child.on('error', (error) => reject(failed(error.message)));
    child.on('close', (code, signal) => reject(failed(`it ended with ${signal ?? `exit code ${String(code)}`}`)));
    timer = setTimeout(() => reject(failed('it is still not listening after a minute')), START_TIMEOUT_MS);
  }).finally(() => {
    clearTimeout(timer);
    child.stdout?.destroy();
    child.unref();
  });
}
