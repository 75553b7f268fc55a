import { BusError } from './errors.ts';
import { LIMITS } from './limits.ts';
import { quote } from './names.ts';

const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const PART = /(\d{1,12}(?:\.\d{1,6})?) ?(ms|s|m|h|d) ?/gy;

/** Reads `90s`, `10m`, `2h`, `1h30m` and the like as milliseconds. A bare number is refused, except for 0. */
export function parseDuration(text: string): number {
  const spelled = text.trim().toLowerCase();
  if (spelled === '0') return 0;

  let total = 0;
  let consumed = 0;
  for (const [part, amount, unit] of spelled.matchAll(PART)) {
    total += Number(amount) * UNIT_MS[unit as keyof typeof UNIT_MS];
    consumed += part.length;
  }
  if (consumed === 0 || consumed < spelled.length) {
    throw new BusError(
      'invalid_duration',
      `${quote(text)} is not a duration. Give a number and a unit: 90s, 10m, 2h or 1d.`,
    );
  }
  if (total > LIMITS.durationMs) {
    throw new BusError('invalid_duration', `The duration ${quote(text)} is too long. Give at most 365d.`);
  }
  return Math.round(total);
}
