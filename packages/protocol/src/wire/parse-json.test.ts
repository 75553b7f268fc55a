import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from './limits.ts';
import { parseJson } from './parse-json.ts';

const nested = (depth: number): string => '['.repeat(depth) + ']'.repeat(depth);
const listOf = (count: number, item: string): string => `[${Array<string>(count).fill(item).join()}]`;

test('what is within the limits reads as JSON.parse reads it', () => {
  const property = fc.property(fc.json(), (json) => {
    expect(parseJson(json.padEnd(2000))).toEqual(JSON.parse(json));
  });
  fc.assert(property, { seed: 1 });
});

test('nesting is taken up to its limit', () => {
  expect(JSON.stringify(parseJson(`${nested(LIMITS.jsonDepth)} `))).toBe(nested(LIMITS.jsonDepth));
  expect(() => parseJson(nested(LIMITS.jsonDepth + 1))).toThrow(new RangeError('it is nested deeper than 500 levels'));
});

test.for(['0', '{}', '"a,b"'])('values such as %s are taken up to their limit', (item) => {
  const tooMany = listOf(LIMITS.jsonValues + 1, item);
  expect(parseJson(listOf(LIMITS.jsonValues, item))).toHaveLength(LIMITS.jsonValues);
  expect(() => parseJson(tooMany)).toThrow(new RangeError('it holds more than 200000 values'));
  expect(parseJson(tooMany, { maxValues: LIMITS.jsonValues + 1 })).toHaveLength(LIMITS.jsonValues + 1);
});

test('brackets count only outside strings, however those end', () => {
  const texts = ['\\', '"', '\\"'].map((start) => start + '['.repeat(2000) + start);
  expect(parseJson(JSON.stringify(texts))).toEqual(texts);
  expect(() => parseJson(`["\\\\",${nested(2000)}]`)).toThrow(RangeError);
  expect(() => parseJson(`"${'['.repeat(2000)}`)).toThrow(SyntaxError);
});
