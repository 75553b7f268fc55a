import { FormatError, invalidField, show } from '../format-error.ts';
import { isJsonObject, keysWithValues } from '../json/json-object.ts';
import { CURRENT_SCHEMA } from '../limits.ts';
import type { Header } from '../message.ts';
import { fieldForKey, FIELDS, type Field } from './fields.ts';

export type UncheckedHeader = Partial<Record<keyof Header, unknown>>;

/** Guards both directions, so whatever is written can be read again. */
export function validateHeader(header: UncheckedHeader): asserts header is Header {
  // First, because a newer schema may have changed any of the other rules.
  checkSchemaIsSupported(header.schema);
  for (const field of FIELDS) checkField(field, header[field.name]);
  checkExtra(header.extra);
}

function checkSchemaIsSupported(schema: unknown): void {
  if (typeof schema !== 'number' || !Number.isInteger(schema) || schema <= CURRENT_SCHEMA) return;
  throw new FormatError(
    'unsupported_schema',
    `The message has schema ${schema}, but the newest one known here is ${CURRENT_SCHEMA}. Upgrade to handle it.`,
  );
}

function checkField({ key, required, rule, each }: Field, value: unknown): void {
  if (value === undefined || value === null) {
    if (required) throw invalidField(key, `is missing. Add it as ${rule.expected}`);
    return;
  }
  if (!rule.accepts(value)) throw invalidField(key, `is ${show(value)}, but must be ${rule.expected}`);
  if (!each || !Array.isArray(value)) return;
  const index = value.findIndex((item) => !each.accepts(item));
  if (index >= 0) throw invalidField(`${key}[${index}]`, `is ${show(value[index])}, but must be ${each.expected}`);
}

/** An extra key such as "From" would be written after the real one and so replace it for every reader. */
function checkExtra(extra: unknown): void {
  if (extra === undefined || extra === null) return;
  if (!isJsonObject(extra)) throw invalidField('extra', `is ${show(extra)}, but must be an object`);
  for (const key of keysWithValues(extra)) {
    const field = fieldForKey(key);
    if (field) throw invalidField('extra', `has the key ${show(key)}, which is read as "${field.key}". Rename it`);
  }
}
