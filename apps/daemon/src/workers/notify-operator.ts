import type { Environment, Home } from '@crewline/home';
import { runNotifier } from '@crewline/notifier';
import type { Bus } from '@crewline/protocol';
import type { FastifyBaseLogger } from 'fastify';

/** Runs the notifier as the operator, with the destinations of this daemon's home. */
export function notifyOperator(
  { bus, home, env, log }: { bus: Bus; home: Home; env: Environment; log: FastifyBaseLogger },
  signal: AbortSignal,
): Promise<void> {
  return runNotifier({
    bus,
    home,
    env,
    signal,
    onAttempt({ destination, needs, failure }) {
      if (failure) log.warn({ destination, needs: needs.length, ...failure }, 'A notification failed');
      else log.info({ destination, needs: needs.length }, 'Notified');
    },
    onError: (error) => log.error(error),
  });
}
