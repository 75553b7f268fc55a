// `JSON.parse` cannot do this job: it does not say where a value ends, hides the order of duplicate keys and the
// spelling of numbers, and has no depth limit.
import { FormatError, invalidField, nestedTooDeeply, tooManyValues } from '../format-error.ts';
import { MAX_DEPTH, MAX_VALUES } from '../limits.ts';
import { END, type Cursor } from './cursor.ts';
import { setOwn } from './json-object.ts';

const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;

/** Walks an object. `readMember` is called with the cursor on each value, and must read it. */
export function readMembers(cursor: Cursor, readMember: (key: string) => void): void {
  readSequence(cursor, '{', '}', () => {
    if (cursor.peek() !== '"') throw syntaxError(cursor, 'a key in double quotes');
    const key = readString(cursor);
    cursor.skipWhitespace();
    if (!cursor.take(':')) throw syntaxError(cursor, '":"');
    cursor.skipWhitespace();
    readMember(key);
  });
}

/** Reads one value that lies inside `depth` objects and arrays. Errors name the header field it belongs to. */
export function readValue(cursor: Cursor, field: string, depth: number): unknown {
  if (++cursor.valuesRead > MAX_VALUES) throw tooManyValues(field);
  const first = cursor.peek();
  if (first === '"') return readString(cursor);
  if (first === '{' || first === '[') {
    if (depth >= MAX_DEPTH) throw nestedTooDeeply(field);
    return first === '{' ? readObject(cursor, field, depth + 1) : readArray(cursor, field, depth + 1);
  }
  if (cursor.take('true')) return true;
  if (cursor.take('false')) return false;
  if (cursor.take('null')) return null;
  return readNumber(cursor, field);
}

function readObject(cursor: Cursor, field: string, depth: number): Record<string, unknown> {
  const object: Record<string, unknown> = {};
  readMembers(cursor, (key) => {
    setOwn(object, key, readValue(cursor, field, depth));
  });
  return object;
}

function readArray(cursor: Cursor, field: string, depth: number): unknown[] {
  const array: unknown[] = [];
  readSequence(cursor, '[', ']', () => array.push(readValue(cursor, field, depth)));
  return array;
}

function readSequence(cursor: Cursor, open: string, close: string, readItem: () => void): void {
  cursor.skipWhitespace();
  if (!cursor.take(open)) throw syntaxError(cursor, `"${open}"`);
  cursor.skipWhitespace();
  if (cursor.take(close)) return;
  do {
    cursor.skipWhitespace();
    readItem();
    cursor.skipWhitespace();
  } while (cursor.take(','));
  if (!cursor.take(close)) throw syntaxError(cursor, `"," or "${close}"`);
}

function readString(cursor: Cursor): string {
  const start = cursor.offset++;
  let hasEscapes = false;
  for (let next = cursor.peek(); next !== '"'; next = cursor.peek()) {
    if (next < ' ') throw syntaxError(cursor, 'a closing quote, or an escape such as \\n for a control character');
    hasEscapes ||= next === '\\';
    cursor.offset += next === '\\' ? 2 : 1;
  }
  cursor.offset++;
  const literal = cursor.textSince(start);
  if (!hasEscapes) return literal.slice(1, -1);
  try {
    // An escape can spell half a surrogate pair, which AMQ reads as U+FFFD.
    return (JSON.parse(literal) as string).toWellFormed();
  } catch {
    throw syntaxError(cursor, 'a valid escape after each backslash (a backslash itself is \\\\)');
  }
}

function readNumber(cursor: Cursor, field: string): number {
  const start = cursor.offset;
  cursor.skipAnyOf('0123456789-+.eE');
  const literal = cursor.textSince(start);
  if (!NUMBER.test(literal)) throw syntaxError(cursor, 'a JSON value');
  const number = Number(literal);
  if (!Number.isFinite(number)) throw invalidField(field, 'holds a number too large for float64. Write it as a string');
  return number;
}

function syntaxError(cursor: Cursor, expected: string): FormatError {
  if (cursor.reachedEnd || cursor.peek() === END) {
    return new FormatError(
      'missing_frontmatter_end',
      'The message ends inside its header. Check that the whole file was written or copied.',
    );
  }
  return new FormatError('invalid_header', `The header is not valid JSON: line ${cursor.line()} needs ${expected}.`);
}
