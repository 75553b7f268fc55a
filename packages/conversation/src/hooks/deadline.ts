import { withTimeout } from '@crewline/helpers';
import type { Environment } from '@crewline/home';
import { BusError, parseDuration } from '@crewline/protocol/wire';

// Counted from the start of the process, and short of the promised second, or five, by the time that exiting takes.
const USUAL_MS = 800;
const AT_START_MS = 4500;

/** On a machine so loaded that Node's start took the whole second, a step still gets its chance. */
const MIN_TIMEOUT_MS = 60;

export function timeLeftMs(env: Environment, isStart: boolean): number {
  const allowed = env.CREWLINE_HOOK_TIMEOUT ? parseDuration(env.CREWLINE_HOOK_TIMEOUT) : 0;
  return Math.max(Math.max(allowed, isStart ? AT_START_MS : USUAL_MS) - process.uptime() * 1000, MIN_TIMEOUT_MS);
}

/** Waits for the work, but no longer than a hook may run. */
export function beforeDeadline<T>(
  work: Promise<T>,
  env: Environment,
  { isStart = false, what }: { isStart?: boolean; what: string },
): Promise<T> {
  return withTimeout(work, timeLeftMs(env, isStart), () => new BusError('timed_out', `${what} in time.`));
}
