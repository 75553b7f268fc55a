export { destinationOf } from './destination.ts';
export type { Attempt } from './outbox.ts';
export { runNotifier } from './run-notifier.ts';
export { sendNews, sendTest } from './send-once.ts';
export { readHealth } from './state/health.ts';
