import { withTimeout } from '@crewline/helpers';
import { BusError } from '@crewline/protocol/wire';

interface Limits {
  timeoutMs: number;
  interrupted?: AbortSignal;
}

/** Gives up on a check that takes too long or is interrupted, and tells it so through the signal. */
export async function withinLimits<T>(
  { timeoutMs, interrupted }: Limits,
  work: (signal: AbortSignal) => Promise<T> | T,
): Promise<T> {
  if (interrupted?.aborted) throw interruption();
  const stopper = new AbortController();
  let interrupt = (): void => undefined;
  const running = new Promise<T>((resolve, reject) => {
    interrupt = () => reject(interruption());
    interrupted?.addEventListener('abort', interrupt);
    Promise.resolve(work(stopper.signal)).then(resolve, reject);
  });
  const timedOut = (): Error => new BusError('timed_out', `no answer within ${Math.ceil(timeoutMs / 100) / 10}s`);
  try {
    return await withTimeout(running, timeoutMs, timedOut);
  } catch (error) {
    stopper.abort(error);
    throw error;
  } finally {
    interrupted?.removeEventListener('abort', interrupt);
  }
}

export function interruption(): BusError {
  return new BusError('interrupted', 'The doctor was interrupted before it had checked everything.');
}
