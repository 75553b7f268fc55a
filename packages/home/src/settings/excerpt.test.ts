import { expect, test } from 'vitest';
import { excerpt } from './excerpt.ts';

test('a short value is shown whole, and a long or deep one by its start', () => {
  expect(excerpt({ a: [1, 'b'] })).toBe('{"a":[1,"b"]}');
  expect(excerpt('x'.repeat(50_000))).toBe(`"${'x'.repeat(119)}…`);
  expect(excerpt(JSON.parse('['.repeat(100_000) + ']'.repeat(100_000)))).toBe(`${'['.repeat(120)}…`);
});
