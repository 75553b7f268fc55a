export { destinationOf } from './destination.ts';
export type { Attempt } from './outbox.ts';
export { runNotifier } from './run-notifier.ts';
export { sendTest } from './send-test.ts';
export { readHealth } from './state/health.ts';
