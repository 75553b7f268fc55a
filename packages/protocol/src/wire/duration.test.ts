import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDuration } from './duration.ts';

test.each([
  ['90s', 90_000],
  ['10m', 600_000],
  ['2H', 7_200_000],
  ['1h 30m', 5_400_000],
  ['1.5d', 129_600_000],
  ['250ms', 250],
  ['0', 0],
])('%s is %i ms', (text, ms) => expect(parseDuration(text)).toBe(ms));

test.each(['', '10', '-5s', '1e3s', '5 minutes', 's', '1h30', '366d'])('%j is refused', (text) => {
  expect(() => parseDuration(text)).toThrow(expect.objectContaining({ code: 'invalid_duration' }));
});

test('any text gives a whole number of milliseconds or that error', () => {
  const text = fc.string({ unit: fc.constantFrom(...'0123456789.mshd -') });
  const property = fc.property(text, (typed) => {
    try {
      return Number.isSafeInteger(parseDuration(typed));
    } catch (error) {
      return error.code === 'invalid_duration';
    }
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
