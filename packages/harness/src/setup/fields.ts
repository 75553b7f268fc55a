import { isDeepStrictEqual } from 'node:util';
import type { Fields } from './installer.ts';

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Those of the wanted fields that an entry lacks or has otherwise. Its other fields are the user's business. */
export function differingFields(entry: Fields, wanted: Fields): [key: string, value: unknown][] {
  return Object.entries(wanted).filter(([key, value]) => !isDeepStrictEqual(entry[key], value));
}

export function valueAt(value: unknown, at: string[]): unknown {
  return at.reduce((outer, key) => (isFields(outer) ? outer[key] : undefined), value);
}
