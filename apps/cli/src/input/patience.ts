import { LIMITS, parseDuration } from '@crewline/protocol/wire';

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
