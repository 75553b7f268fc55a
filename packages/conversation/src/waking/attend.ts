import fs from 'node:fs';
import type { Client } from '@crewline/client';
import { watchProcess, type ProcessInfo } from '@crewline/harness';
import { locateHome, type Environment } from '@crewline/home';
import type { ProjectIdentity } from '@crewline/protocol/wire';
import { busClient } from '../host.ts';

/** Aborts when this process is told to end. */
export function untilSignalled(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => controller.abort());
  return controller.signal;
}

/** Aborts when there is nothing left to attend to: the harness has gone, or the home has, or `stopped` has aborted. */
export function whileHarnessRuns(
  harness: ProcessInfo,
  env: Environment,
  stopped: AbortSignal,
  isOver = (): boolean => false,
): AbortSignal {
  const controller = new AbortController();
  const end = (): void => controller.abort();
  const { directory } = locateHome(env);
  watchProcess(harness, end, () => stopped.aborted || (!env.CREWLINE_URL && !fs.existsSync(directory)) || isOver());
  stopped.addEventListener('abort', end);
  return controller.signal;
}

/** Whether a login or a logout has put the folder on another bus, where its next hook starts afresh. */
export function hasMoved(bus: Client, env: Environment, project: ProjectIdentity): boolean {
  try {
    return busClient({ env }, { project }).url !== bus.url;
  } catch {
    // The hooks tell the user of a damaged login.
    return false;
  }
}
