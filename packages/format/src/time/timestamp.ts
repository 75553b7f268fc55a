const TIMESTAMP =
  /^(\d{4}-\d\d-\d\d)T((?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d)(?:[.,](\d+))?(Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/;

const NANOSECOND_DIGITS = 9;

/** A header's `created` as AMQ writes it: UTC, with no trailing zeros in the fraction. */
export function formatTimestamp(now: Date): string {
  return isoString(now).replace(/\.?0*Z$/, 'Z');
}

/** Messages that are made together share their time, and formatting it is slow. */
let latest = { time: NaN, text: '' };

/** `YYYY-MM-DDTHH:MM:SS.mmmZ`. Throws a `RangeError` for a date that has no such form. */
export function isoString(date: Date): string {
  if (date.getTime() === latest.time) return latest.text;
  const year = date.getUTCFullYear();
  if (!(year >= 0 && year <= 9999)) throw new RangeError('A message needs a valid date in the years 0 to 9999.');
  latest = { time: date.getTime(), text: date.toISOString() };
  return latest.text;
}

export function isTimestamp(text: string): boolean {
  return TIMESTAMP.test(text) && isRealDay(text);
}

/** Nanoseconds since 1970, or undefined for text that is no RFC 3339 time. Finer digits are cut off. */
export function toInstant(text: string): bigint | undefined {
  const match = TIMESTAMP.exec(text);
  if (!match || !isRealDay(text)) return undefined;
  const [, day = '', time = '', fraction = '', zone = ''] = match;
  const nanoseconds = fraction.slice(0, NANOSECOND_DIGITS).padEnd(NANOSECOND_DIGITS, '0');
  return BigInt(Date.parse(`${day}T${time}${zone}`)) * 1_000_000n + BigInt(nanoseconds);
}

/** `Date` takes 30 February and rolls it into March, so the day is compared after the trip. */
function isRealDay(timestamp: string): boolean {
  return new Date(timestamp.slice(0, 10)).getUTCDate() === Number(timestamp.slice(8, 10));
}
