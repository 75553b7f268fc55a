import { MAX_DEPTH, MAX_MESSAGE_SIZE, MAX_VALUES } from './limits.ts';

export type FormatErrorCode =
  | 'missing_frontmatter_start'
  | 'missing_frontmatter_end'
  | 'message_too_large'
  | 'invalid_header'
  | 'unsupported_schema'
  | 'invalid_encoding';

/** A message that cannot be read or written. The code is stable; the text gives the cause and the fix. */
export class FormatError extends Error {
  override readonly name = 'FormatError';
  readonly code: FormatErrorCode;

  constructor(code: FormatErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

const MAX_QUOTED_LENGTH = 80;

/** Shows an untrusted value in an error: short, and without characters that a terminal would obey. */
export function show(value: unknown): string {
  if (typeof value === 'string') {
    const excerpt = value.length > MAX_QUOTED_LENGTH ? `${value.slice(0, MAX_QUOTED_LENGTH)}…` : value;
    return JSON.stringify(excerpt).replace(/\p{Cc}/gu, '\ufffd');
  }
  if (typeof value === 'number' || typeof value === 'boolean' || value === null || value === undefined) {
    return String(value);
  }
  if (Array.isArray(value)) return value.length === 0 ? 'an empty array' : 'an array';
  const type = Object.prototype.toString.call(value).slice('[object '.length, -1);
  return type === 'Object' ? 'an object' : `a value of type ${type}`;
}

export function invalidField(key: string, problem: string): FormatError {
  return new FormatError('invalid_header', `Header field ${show(key)} ${problem}.`);
}

export function nestedTooDeeply(key: string): FormatError {
  return invalidField(key, `nests deeper than ${MAX_DEPTH} levels. Flatten it, or move the data to the body`);
}

export function tooManyValues(key: string): FormatError {
  return invalidField(key, `takes the header past ${MAX_VALUES} values. Move the data to the body`);
}

export function tooLarge(part: 'header' | 'message'): FormatError {
  return new FormatError(
    'message_too_large',
    `The ${part} is over the limit of ${MAX_MESSAGE_SIZE} bytes. Put the content in a file and send its path.`,
  );
}

export function notUtf8(): FormatError {
  return new FormatError(
    'invalid_encoding',
    'The message is not valid UTF-8. Save it as UTF-8, and send binary data as base64.',
  );
}
