import { invalidField, show } from '../format-error.ts';
import type { Cursor } from '../json/cursor.ts';
import { setOwn } from '../json/json-object.ts';
import { readMembers, readValue } from '../json/read-json.ts';
import { CURRENT_SCHEMA } from '../limits.ts';
import type { Header } from '../message.ts';
import { fieldForKey, FIELDS, isEmpty } from './fields.ts';
import { validateHeader, type UncheckedHeader } from './validate-header.ts';

/** Reads the header's JSON object and stops after its closing brace. */
export function readHeaderJson(cursor: Cursor): UncheckedHeader {
  const header: UncheckedHeader = {};
  let extra: Record<string, unknown> | undefined;
  let schemaAsWritten = '';

  readMembers(cursor, (key) => {
    const start = cursor.offset;
    const value = readValue(cursor, key, 1);
    const field = fieldForKey(key);
    if (field) header[field.name] = value;
    else setOwn((extra ??= {}), key, value);
    if (field?.name === 'schema') schemaAsWritten = cursor.textSince(start);
  });

  // AMQ refuses `1.0`, which only the spelling tells from `1`.
  if (typeof header.schema === 'number' && !/^-?\d+$/.test(schemaAsWritten)) {
    throw invalidField('schema', `is spelled ${show(schemaAsWritten)}. Write a plain integer: ${CURRENT_SCHEMA}`);
  }
  if (extra) header.extra = extra;
  return header;
}

/** Validates what was read and drops the empty fields, so that absence has a single form. */
export function toHeader(read: UncheckedHeader): Header {
  // AMQ accepts a file without a schema, and does not tell that from a schema of 0.
  if (read.schema === undefined || read.schema === null || read.schema === 0) read.schema = CURRENT_SCHEMA;
  validateHeader(read);

  const header: UncheckedHeader = {};
  for (const { name } of FIELDS) {
    if (!isEmpty(read[name])) header[name] = read[name];
  }
  if (read.extra) header.extra = read.extra;
  // Required fields are never empty once validated, so all of them were copied.
  return header as Header;
}
