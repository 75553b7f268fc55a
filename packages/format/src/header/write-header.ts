import { keysWithValues } from '../json/json-object.ts';
import { quote, writeValue, type Emit } from '../json/write-json.ts';
import type { Header } from '../message.ts';
import { FIELDS, isEmpty } from './fields.ts';

/** Emits the header's JSON: known fields in AMQ's order, then the extra ones in their own. */
export function writeHeader(header: Header, emit: Emit): void {
  const written = { values: 0 };
  let lead = '{';
  for (const { name, key } of FIELDS) {
    const value = header[name];
    if (isEmpty(value)) continue;
    writeValue(`${lead}\n  "${key}": `, value, 1, { emit, field: key, sortKeys: true, written });
    lead = ',';
  }
  const extra = header.extra ?? {};
  for (const key of keysWithValues(extra)) {
    writeValue(`${lead}\n  ${quote(key)}: `, extra[key], 1, { emit, field: key, sortKeys: false, written });
    lead = ',';
  }
  emit('\n}');
}
