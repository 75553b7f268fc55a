import { BusError } from '@crewline/protocol/wire';

interface Patience {
  timeoutMs: number;
  interrupted?: AbortSignal;
}

/** Gives up on work that does not end, and tells it so through the signal. */
export function inTime<T>(
  { timeoutMs, interrupted }: Patience,
  work: (signal: AbortSignal) => Promise<T> | T,
): Promise<T> {
  const stopper = new AbortController();
  const interrupt = (): void => stopper.abort(interruption());
  const timer = setTimeout(
    () => stopper.abort(new BusError('timed_out', `no answer within ${Math.ceil(timeoutMs / 100) / 10}s`)),
    timeoutMs,
  );
  interrupted?.addEventListener('abort', interrupt);
  return new Promise<T>((resolve, reject) => {
    if (interrupted?.aborted) throw interruption();
    stopper.signal.addEventListener('abort', () => reject(stopper.signal.reason as BusError));
    Promise.resolve(work(stopper.signal)).then(resolve, reject);
  }).finally(() => {
    clearTimeout(timer);
    interrupted?.removeEventListener('abort', interrupt);
  });
}

export function interruption(): BusError {
  return new BusError('interrupted', 'The doctor was interrupted before it had checked everything.');
}
