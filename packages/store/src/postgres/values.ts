import pg from 'pg';
import type { Value } from '../rows/value.ts';

/* eslint-disable no-control-regex -- these two characters are the whole point */

export type Parameter = Value | readonly Value[];

/** Text cannot hold U+0000, so it is stored as U+0001 twice, and U+0001 as itself and U+0002. That keeps byte order. */
const escapeText = (text: string): string => text.replace(/[\0\x01]/g, (c) => (c === '\0' ? '\x01\x01' : '\x01\x02'));
const restoreText = (text: string): string => text.replace(/\x01[\x01\x02]/g, (c) => (c[1] === '\x01' ? '\0' : '\x01'));

function toValue(value: Value): Value {
  if (typeof value === 'string') return escapeText(value);
  // Every number is a bigint there, and a search for one that none could be should find nothing, not fail.
  return value && Math.max(Number.MIN_SAFE_INTEGER, Math.min(Math.trunc(value), Number.MAX_SAFE_INTEGER));
}

export function toParameter(parameter: Parameter): Parameter {
  return typeof parameter === 'object' && parameter !== null ? parameter.map(toValue) : toValue(parameter);
}

export const RESULT_TYPES = new pg.TypeOverrides();
RESULT_TYPES.setTypeParser(pg.types.builtins.INT8, Number);
RESULT_TYPES.setTypeParser(pg.types.builtins.TEXT, restoreText);
