import { expect, it } from 'vitest';
import { formatTimestamp, isTimestamp, toInstant } from './timestamp.ts';

it.each([
  ['2027-01-31T09:30:00.000Z', '2027-01-31T09:30:00Z'],
  ['2027-01-31T09:30:10.500Z', '2027-01-31T09:30:10.5Z'],
  ['2027-01-31T09:30:00.007+01:00', '2027-01-31T08:30:00.007Z'],
])('formats %s as %s', (given, expected) => {
  expect(formatTimestamp(new Date(given))).toBe(expected);
});

it.each([NaN, Date.UTC(10_000, 0)])('refuses to format the date %d', (time) => {
  expect(() => formatTimestamp(new Date(time))).toThrow(RangeError);
});

it.each([
  ['1970-01-01T00:00:00.0000000019Z', 1n],
  ['1970-01-01T01:30:00,25+01:30', 250_000_000n],
  ['1969-12-31T23:59:59.999999999-00:00', -1n],
  ['2000-02-29T00:00:00Z', 951_782_400_000_000_000n],
  ['0001-01-01T00:00:00Z', -62_135_596_800_000_000_000n],
])('reads %s to the nanosecond', (text, instant) => {
  expect(isTimestamp(text)).toBe(true);
  expect(toInstant(text)).toBe(instant);
});

it.each([
  '2100-02-29T00:00:00Z',
  '2027-04-31T00:00:00Z',
  '2027-13-01T00:00:00Z',
  '2027-00-01T00:00:00Z',
  '2027-01-00T00:00:00Z',
  '2027-01-31T24:00:00Z',
  '2027-01-31T23:59:60Z',
  '2027-01-31t09:30:00Z',
  '2027-01-31T09:30:00',
  '2027-01-31T09:30:00.Z',
  '2027-01-31T09:30:00+0100',
  '2027-01-31T09:30:00Z\n',
])('takes %j for no time', (text) => {
  expect(isTimestamp(text)).toBe(false);
  expect(toInstant(text)).toBeUndefined();
});
