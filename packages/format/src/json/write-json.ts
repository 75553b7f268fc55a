// Writes JSON as Go's `json.MarshalIndent` does, since AMQ's files are to come out byte for byte.
import { compareBytes } from '../byte-order.ts';
import { invalidField, nestedTooDeeply, show, tooManyValues } from '../format-error.ts';
import { MAX_DEPTH, MAX_VALUES } from '../limits.ts';
import { isJsonObject, keysWithValues } from './json-object.ts';

/** Takes the output piece by piece, so a caller can measure it or stop it without holding all of it. */
export type Emit = (piece: string) => void;

interface Output {
  emit: Emit;
  /** The header field being written, for errors. */
  field: string;
  sortKeys: boolean;
  /** Shared by the header's fields. */
  written: { values: number };
}

const NOT_PLAIN_ASCII = /[^ -~]|["&<>\\]/;
const ESCAPED_BY_GO_ONLY = [
  ['&', '\\u0026'],
  ['<', '\\u003c'],
  ['>', '\\u003e'],
  ['\u2028', '\\u2028'],
  ['\u2029', '\\u2029'],
] as const;

export function quote(text: string): string {
  if (!NOT_PLAIN_ASCII.test(text)) return `"${text}"`;
  let literal = JSON.stringify(text.toWellFormed());
  for (const [character, escape] of ESCAPED_BY_GO_ONLY) {
    // With millions of matches, this is several times quicker than `replace`.
    if (literal.includes(character)) literal = literal.split(character).join(escape);
  }
  return literal;
}

/** Emits `lead`, then a value that lies inside `depth` objects and arrays. */
export function writeValue(lead: string, value: unknown, depth: number, output: Output): void {
  if (++output.written.values > MAX_VALUES) throw tooManyValues(output.field);
  if (!Array.isArray(value) && !isJsonObject(value)) {
    output.emit(lead + scalar(value, output.field));
    return;
  }
  // A value that contains itself ends here too.
  if (depth >= MAX_DEPTH) throw nestedTooDeeply(output.field);
  if (Array.isArray(value)) writeArray(lead, value, depth, output);
  else writeObject(lead, value, depth, output);
}

function writeArray(lead: string, items: readonly unknown[], depth: number, output: Output): void {
  const indent = newLine(depth + 1);
  for (let index = 0; index < items.length; index++) {
    writeValue((index === 0 ? `${lead}[` : ',') + indent, items[index], depth + 1, output);
  }
  output.emit(items.length === 0 ? `${lead}[]` : `${newLine(depth)}]`);
}

function writeObject(lead: string, object: Record<string, unknown>, depth: number, output: Output): void {
  const keys = keysWithValues(object);
  if (output.sortKeys) keys.sort((left, right) => compareBytes(left.toWellFormed(), right.toWellFormed()));
  const indent = newLine(depth + 1);
  keys.forEach((key, index) => {
    writeValue(`${index === 0 ? `${lead}{` : ','}${indent}${quote(key)}: `, object[key], depth + 1, output);
  });
  output.emit(keys.length === 0 ? `${lead}{}` : `${newLine(depth)}}`);
}

function newLine(depth: number): string {
  return `\n${'  '.repeat(depth)}`;
}

/** Refuses what `JSON.stringify` would quietly turn into something else, such as NaN into null. */
function scalar(value: unknown, field: string): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'boolean' || value === null) return String(value);
  if (typeof value === 'number' && Number.isFinite(value)) return Object.is(value, -0) ? '-0' : String(value);
  throw invalidField(field, `holds ${show(value)}, which JSON cannot express. Write it as a string`);
}
