import { expect, it } from 'vitest';
import { sortByTimestamp } from '../index.ts';

function order(createdById: Record<string, string>): string[] {
  return sortByTimestamp(Object.entries(createdById).map(([id, created]) => ({ id, created }))).map(({ id }) => id);
}

it('orders by instant, to the nanosecond and across zones', () => {
  const times = {
    a: '2027-01-31T09:30:00.000000002Z',
    b: '2027-01-31T09:30:00.000000001Z',
    c: '2027-01-31T09:30:00Z',
    d: '2027-01-31T11:00:00+02:00',
  };
  expect(order(times)).toEqual(['d', 'c', 'b', 'a']);
});

it('breaks ties by the bytes of the id', () => {
  const times = { '🚢': '2027-01-31T09:30:00Z', '\ufb01': '2027-01-31T10:30:00.0+01:00', z: '2027-01-31T09:30:00Z' };
  expect(order(times)).toEqual(['z', '\ufb01', '🚢']);
});

it('compares unreadable times as text', () => {
  expect(order({ b: 'soon', a: 'soon', c: '2027-01-31T09:30:00Z', d: '' })).toEqual(['d', 'c', 'a', 'b']);
});

it('sorts in place', () => {
  const items = ['b', 'a'].map((id) => ({ id, created: '' }));
  expect(sortByTimestamp(items)).toBe(items);
  expect(items[0]?.id).toBe('a');
});
