import type { NotificationTarget } from '@crewline/home';
import { deliver, type DeliveryOptions } from './deliver.ts';
import { destinationOf } from './destination.ts';
import { TEST_NOTIFICATION } from './notification.ts';
import type { Attempt } from './outbox.ts';
import { recordHealth } from './state/health.ts';

/** Tries the destination once, and records the result for the doctor. */
export async function sendTest(
  target: NotificationTarget,
  options: DeliveryOptions,
): Promise<Pick<Attempt, 'destination' | 'failure'>> {
  const destination = destinationOf(target);
  const failure = await deliver(destination, TEST_NOTIFICATION, options);
  if (!options.signal?.aborted) recordHealth(options.home, destination, failure);
  return { destination: destination.label, failure: failure ? { cause: failure.cause, fix: failure.fix } : null };
}
