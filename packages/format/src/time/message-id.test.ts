import { expect, it } from 'vitest';
import { newMessageId } from '../index.ts';

const NOW = new Date('2027-01-31T10:30:00.250+01:00');

it('has the shape of an AMQ id', () => {
  expect(newMessageId(NOW)).toMatch(new RegExp(`^2027-01-31T09-30-00\\.250Z_pid${process.pid}_[0-9a-f]{8}$`));
});

it('gives distinct, ascending ids within one millisecond', () => {
  const ids = Array.from({ length: 5000 }, () => newMessageId(NOW));
  expect([...new Set(ids)].sort()).toEqual(ids);
});
