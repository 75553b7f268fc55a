import { once } from 'node:events';
import { BusError } from '@crewline/protocol/wire';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Mirror } from './mirror.ts';

function mirrorWith(crews) {
  vi.useFakeTimers();
  const stopper = new AbortController();
  onTestFinished(() => void (stopper.abort(), vi.useRealTimers()));
  const bus = {
    crews,
    changes: async () => ({}),
    journal: async () => ({ position: 0 }),
    async *events() {
      await once(stopper.signal, 'abort');
      yield* [];
    },
  };
  const mirror = new Mirror(bus, 'user');
  void mirror.follow({ onChange() {}, onError() {} }, () => {}, stopper.signal);
  return mirror;
}

test('a load that failed is tried again, and until then the mirror does not pass for live', async () => {
  const mirror = mirrorWith(
    vi.fn(async () => 'fresh').mockRejectedValueOnce(new BusError('daemon_unreachable', 'No.')),
  );
  mirror.crews.get();
  await vi.advanceTimersByTimeAsync(10);
  mirror.changes.get();
  await vi.advanceTimersByTimeAsync(10);
  expect(mirror.link).toBe('silent');
  await vi.advanceTimersByTimeAsync(1000);
  expect([mirror.crews.get(), mirror.link]).toEqual(['fresh', 'live']);
});

test('a refusal is not asked for again', async () => {
  const crews = vi.fn().mockRejectedValue(new BusError('beyond_token', 'No.'));
  const mirror = mirrorWith(crews);
  mirror.crews.get();
  await vi.advanceTimersByTimeAsync(10_000);
  expect([crews.mock.calls.length, mirror.link]).toEqual([1, 'live']);
});
