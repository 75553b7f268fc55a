import { withTimeout } from '@crewline/helpers';
import type { Environment } from '@crewline/home';
import { BusError, parseDuration } from '@crewline/protocol/wire';
import type { Host } from '../host.ts';

// Counted from the start of the hook, and short of the promised second, or five, by the time that exiting takes.
const USUAL_MS = 800;
const AT_START_MS = 4500;

/** On a machine so loaded that Node's start took the whole second, a step still gets its chance. */
const MIN_TIMEOUT_MS = 60;

/** The person can lengthen any limit of a hook, for a slow machine. */
export function allowedMs({ CREWLINE_HOOK_TIMEOUT: given }: Environment, usual: number): number {
  return Math.max(given ? parseDuration(given) : 0, usual);
}

export function elapsedMs({ served }: Pick<Host, 'served'>): number {
  return (process.uptime() - (served?.began ?? 0)) * 1000;
}

export function timeLeftMs({ env, served }: Pick<Host, 'env' | 'served'>, isStart: boolean): number {
  return Math.max(allowedMs(env, isStart ? AT_START_MS : USUAL_MS) - elapsedMs({ served }), MIN_TIMEOUT_MS);
}

/** Waits for the work, but no longer than a hook may run. */
export function beforeDeadline<T>(
  work: Promise<T>,
  host: Host,
  { isStart = false, what }: { isStart?: boolean; what: string },
): Promise<T> {
  return withTimeout(work, timeLeftMs(host, isStart), () => new BusError('timed_out', `${what} in time.`));
}
