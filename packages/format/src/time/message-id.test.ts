import { expect, it } from 'vitest';
import { newMessageId } from '../index.ts';

const NOW = new Date('2027-01-31T10:30:00.250+01:00');

it('has the shape of an AMQ id', () => {
  expect(newMessageId(NOW)).toMatch(new RegExp(`^2027-01-31T09-30-00\\.250Z_pid${process.pid}_[0-9a-f]{8}$`));
});

it('ids of one millisecond differ, and by more than their last digits', () => {
  const tails = Array.from({ length: 20 }, () => newMessageId(NOW).slice(-8));
  expect(new Set(tails).size).toBe(20);
  expect(new Set(tails.map((tail) => tail.slice(0, 4))).size).toBeGreaterThan(10);
});
