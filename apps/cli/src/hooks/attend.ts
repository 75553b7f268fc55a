import fs from 'node:fs';
import { watchProcess, type ProcessInfo } from '@crewline/harness';
import { locateHome } from '@crewline/home';
import type { Environment } from '../program/session.ts';

/** Aborts when there is nothing left to attend to: the harness has gone, or the home has, or a signal came. */
export function whileHarnessRuns(harness: ProcessInfo, env: Environment, isOver = (): boolean => false): AbortSignal {
  const controller = new AbortController();
  const end = (): void => controller.abort();
  const { directory } = locateHome(env);
  watchProcess(harness, end, () => (!env.CREWLINE_URL && !fs.existsSync(directory)) || isOver());
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, end);
  return controller.signal;
}
