import { BusError, parseDuration } from '@crewline/protocol/wire';
import type { Environment } from '../program/session.ts';

// Counted from the start of the process, and short of the promised second, or five, by the time that exiting takes.
const USUAL_MS = 800;
const AT_START_MS = 4500;

/** On a machine so loaded that Node's start took the whole second, a step still gets its chance. */
const LEAST_MS = 60;

export function timeLeftMs(env: Environment, isStart: boolean): number {
  const allowed = env.CREWLINE_HOOK_TIMEOUT ? parseDuration(env.CREWLINE_HOOK_TIMEOUT) : 0;
  return Math.max(Math.max(allowed, isStart ? AT_START_MS : USUAL_MS) - process.uptime() * 1000, LEAST_MS);
}

/** Runs the work, but no later than a hook may end. */
export function inTime<T>(
  work: Promise<T>,
  env: Environment,
  { isStart = false, what }: { isStart?: boolean; what: string },
): Promise<T> {
  const left = timeLeftMs(env, isStart);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new BusError('timed_out', `${what} in time.`)), left);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
