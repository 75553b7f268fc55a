import type { NotificationTarget } from '@crewline/home';
import { deliver, type DeliveryOptions } from './deliver.ts';
import { destinationOf } from './destination.ts';
import { TEST_NOTIFICATION, type Notification } from './notification.ts';
import type { Attempt } from './outbox.ts';
import { recordHealth } from './state/health.ts';

type Sent = Promise<Pick<Attempt, 'destination' | 'failure'>>;

export function sendTest(target: NotificationTarget, options: DeliveryOptions): Sent {
  return sendOnce(target, TEST_NOTIFICATION, options);
}

export function sendNews(target: NotificationTarget, title: string, news: string, options: DeliveryOptions): Sent {
  return sendOnce(target, { title: `Crewline: ${title}`, needs: [], isTest: false, news }, options);
}

/** Tries the destination once, and records the result for the doctor. */
async function sendOnce(target: NotificationTarget, notification: Notification, options: DeliveryOptions): Sent {
  const destination = destinationOf(target);
  const failure = await deliver(destination, notification, options);
  if (!options.signal?.aborted) recordHealth(options.home, destination, failure);
  return { destination: destination.label, failure: failure ? { cause: failure.cause, fix: failure.fix } : null };
}
