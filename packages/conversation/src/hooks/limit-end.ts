import { timeLeftMs } from './deadline.ts';
import type { Hook } from './read-hook.ts';

const POLL_MS = 25;

/** What a hook keeps of its time for the report itself. */
const RESERVE_MS = 300;
const MAX_WAIT_MS = 500;

/** The hook may run a moment before the harness has written down when the limit ends. */
export async function withLimitEnd(hook: Hook): Promise<Hook> {
  const { adapter, event, host } = hook;
  const { failure, transcript } = event;
  if (failure?.reason !== 'usage_limit' || transcript === undefined || !adapter.limitEndIn) return hook;
  const deadline = performance.now() + Math.min(timeLeftMs(host, false) - RESERVE_MS, MAX_WAIT_MS);
  for (;;) {
    const until = adapter.limitEndIn(transcript);
    if (until !== undefined || performance.now() >= deadline)
      return { ...hook, event: { ...event, failure: { ...failure, until } } };
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
