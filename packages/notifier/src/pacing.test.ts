import { expect, test } from 'vitest';
import { Pacing } from './pacing.ts';

const MAIL = [{ kind: 'mail' }];

/** The seconds at which a destination is tried, if there is always something to send. */
function secondsTried(pacing, seconds, outcome) {
  return Array.from({ length: seconds }, (_, second) => second).filter((second) => {
    const isAllowed = pacing.allows(MAIL, second * 1000);
    if (isAllowed) outcome(second * 1000);
    return isAllowed;
  });
}

test('a flood gets ten notifications and then one a minute, and does not delay a stall', () => {
  const pacing = new Pacing();
  const tried = secondsTried(pacing, 130, (now) => pacing.sent(MAIL, now));
  expect(tried).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 60, 120]);
  expect(pacing.allows([{ kind: 'stalled' }, ...MAIL], 130_000)).toBe(true);
});

test('the pause after a failure doubles up to five minutes', () => {
  const pacing = new Pacing();
  const tried = secondsTried(pacing, 1200, (now) => pacing.failed({}, now));
  expect(tried).toEqual([0, 1, 3, 7, 15, 31, 63, 127, 255, 511, 811, 1111]);
});

test('a destination that asks for a longer pause gets it', () => {
  const pacing = new Pacing();
  expect(secondsTried(pacing, 100, (now) => pacing.failed({ retryAfterMs: 40_000 }, now))).toEqual([0, 40, 80]);
});
