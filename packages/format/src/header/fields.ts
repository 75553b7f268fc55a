import { isJsonObject, keysWithValues } from '../json/json-object.ts';
import type { Header } from '../message.ts';
import { isTimestamp } from '../time/timestamp.ts';
import { isValidKind, validKindsList } from './kinds.ts';
import { isValidPriority, PRIORITIES } from './priorities.ts';

interface Rule {
  /** Completes "it must be …". */
  expected: string;
  accepts: (value: unknown) => boolean;
}

export interface Field {
  name: Exclude<keyof Header, 'extra'>;
  /** The spelling in the file. */
  key: string;
  required?: true;
  rule: Rule;
  /** The rule for each item, where the value is an array. */
  each?: Rule;
}

function textRule(expected: string, accepts: (text: string) => boolean): Rule {
  return { expected, accepts: (value) => typeof value === 'string' && accepts(value) };
}

const TEXT = textRule('a string', () => true);
const HANDLE = textRule('a handle: lowercase letters, digits, "_" and "-", with no "-" first', (text) =>
  /^[a-z0-9_][a-z0-9_-]*$/.test(text),
);
// AMQ's whitespace is Unicode's. That of `\s` and `trim` adds U+FEFF and lacks U+0085.
const ID = textRule(
  'a file name that is not blank, with no leading dot, no slash or backslash, and no ".md" ending',
  (text) => /\P{White_Space}/u.test(text) && !/^\.|[/\\]|\.md$/.test(text),
);
const THREAD = textRule(
  'a name with no whitespace around it',
  (text) => text !== '' && !/^\p{White_Space}|\p{White_Space}$/u.test(text),
);
const TIME = textRule('a real RFC 3339 time with a zone, such as "2027-01-31T09:30:00Z"', isTimestamp);
const PRIORITY = textRule(`one of ${PRIORITIES.join(', ')}`, isValidPriority);
const KIND = textRule(`one of ${validKindsList()}`, isValidKind);
const SCHEMA: Rule = {
  expected: 'a positive integer',
  accepts: (value) => typeof value === 'number' && Number.isInteger(value) && value > 0,
};
const RECIPIENTS: Rule = {
  expected: 'an array of at least one handle',
  accepts: (value) => Array.isArray(value) && value.length > 0,
};
const FLAG: Rule = { expected: 'true or false', accepts: (value) => typeof value === 'boolean' };
const LIST: Rule = { expected: 'an array of strings', accepts: Array.isArray };
const OBJECT: Rule = { expected: 'an object', accepts: isJsonObject };

/** In the order that a file has them. */
export const FIELDS: readonly Field[] = [
  { name: 'schema', key: 'schema', required: true, rule: SCHEMA },
  { name: 'id', key: 'id', required: true, rule: ID },
  { name: 'from', key: 'from', required: true, rule: HANDLE },
  { name: 'to', key: 'to', required: true, rule: RECIPIENTS, each: HANDLE },
  { name: 'thread', key: 'thread', required: true, rule: THREAD },
  { name: 'subject', key: 'subject', rule: TEXT },
  { name: 'created', key: 'created', required: true, rule: TIME },
  { name: 'ackRequired', key: 'ack_required', rule: FLAG },
  { name: 'refs', key: 'refs', rule: LIST, each: TEXT },
  { name: 'priority', key: 'priority', rule: PRIORITY },
  { name: 'kind', key: 'kind', rule: KIND },
  { name: 'labels', key: 'labels', rule: LIST, each: TEXT },
  { name: 'context', key: 'context', rule: OBJECT },
  { name: 'replyTo', key: 'reply_to', rule: TEXT },
  { name: 'replyProject', key: 'reply_project', rule: TEXT },
  { name: 'fromProject', key: 'from_project', rule: TEXT },
];

const FIELDS_BY_KEY = new Map(FIELDS.map((field) => [field.key, field]));

/** The field that AMQ would take this key for. Its case folding also counts the long s (U+017F) as an s. */
export function fieldForKey(key: string): Field | undefined {
  return FIELDS_BY_KEY.get(key) ?? FIELDS_BY_KEY.get(key.toLowerCase().replaceAll('\u017f', 's'));
}

/** Whether an optional field with this value is left out. */
export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null || value === '') return true;
  if (Array.isArray(value)) return value.length === 0;
  return isJsonObject(value) && keysWithValues(value).length === 0;
}
