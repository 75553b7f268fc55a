import { BusError, isBusError, LIMITS, parseDuration, type ErrorCode } from '@crewline/protocol/wire';
import type { Command } from 'commander';

export const TIMEOUT = ['--timeout <duration>', 'give up waiting after this long (exit 4)'] as const;

/** Reads `--timeout` at once, so that a bad one is refused before anything is sent. Without one, there is no end. */
export function timeoutSeconds(timeout: string | undefined): number {
  return timeout === undefined ? Infinity : parseDuration(timeout) / 1000;
}

/** Holds one request after another, since each has a longest wait, until an answer is enough or time is up. */
export async function holdFor<T>(
  seconds: number,
  ask: (wait: number) => Promise<T>,
  isEnough: (answer: T) => boolean,
): Promise<T> {
  for (let left = seconds; ; left -= LIMITS.waitSeconds) {
    const answer = await ask(Math.min(left, LIMITS.waitSeconds));
    if (isEnough(answer) || left <= LIMITS.waitSeconds) return answer;
  }
}

export interface WaitOptions {
  wait?: true;
  timeout?: string;
}

export function addWaitOptions<C extends Command>(command: C, until: string): C {
  return command.option('--wait', `wait ${until}`).option(...TIMEOUT);
}

/** Under `--wait`, holds a write for as long as it is refused with one of these codes. Then it has timed out. */
export async function retryFor<T>(
  { wait, timeout }: WaitOptions,
  passing: ErrorCode[],
  ask: (wait: number) => Promise<T>,
): Promise<T> {
  if (!wait && timeout !== undefined) throw new BusError('bad_usage', '--timeout limits --wait. Add --wait.');
  if (!wait) return ask(0);
  const attempt = (seconds: number): Promise<T | BusError> =>
    ask(seconds).catch((error: unknown) => {
      if (isBusError(error, ...passing)) return error;
      throw error;
    });
  const outcome = await holdFor(timeoutSeconds(timeout), attempt, (answer) => !isBusError(answer));
  if (isBusError(outcome))
    throw new BusError('timed_out', `The wait ended after ${timeout ?? ''}. ${outcome.message}`, outcome.details);
  return outcome;
}
