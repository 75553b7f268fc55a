import { isUtf8 } from 'node:buffer';
import { notUtf8, tooLarge } from '../format-error.ts';
import { Cursor } from '../json/cursor.ts';
import { MAX_MESSAGE_SIZE } from '../limits.ts';
import type { Header, Message } from '../message.ts';
import { readFrontmatter } from './frontmatter.ts';

const NEVER_IN_UTF8 = 0xff;

/** Parses and validates a message file. Throws a `FormatError`. */
export function parseMessage(file: Uint8Array | string): Message {
  const bytes = toBytes(file);
  if (bytes.length > MAX_MESSAGE_SIZE) throw tooLarge('message');
  if (!isUtf8(bytes)) throw notUtf8();

  const cursor = new Cursor(bytes);
  const { header, crlf } = readFrontmatter(cursor);
  const body = bytes.toString('utf8', cursor.offset);
  return { header, body: crlf ? body.split('\r\n').join('\n') : body };
}

/** Parses and validates only the header, whatever the body's size or encoding. Throws a `FormatError`. */
export function parseHeader(file: Uint8Array | string): Header {
  const bytes = toBytes(file);
  if (bytes.length <= MAX_MESSAGE_SIZE) return readFrontmatter(new Cursor(bytes)).header;

  const header = parseHeaderFromStart(bytes.subarray(0, MAX_MESSAGE_SIZE));
  if (!header) throw tooLarge('header');
  return header;
}

/** Parses the header from a file's first bytes. Gives undefined when the outcome depends on bytes that follow. */
export function parseHeaderFromStart(start: Buffer): Header | undefined {
  const cursor = new Cursor(start);
  try {
    const { header } = readFrontmatter(cursor);
    return cursor.reachedEnd ? undefined : header;
  } catch (error) {
    if (cursor.reachedEnd) return undefined;
    throw error;
  }
}

function toBytes(file: Uint8Array | string): Buffer {
  if (typeof file !== 'string') return Buffer.from(file.buffer, file.byteOffset, file.byteLength);

  // One character over the limit is enough to show that the text is too large.
  const text = file.slice(0, MAX_MESSAGE_SIZE + 1);
  const bytes = Buffer.from(text);
  // Encoding hides a lone surrogate behind U+FFFD. A bad byte in its place makes text fail just where bytes would.
  if (!text.isWellFormed()) bytes[Buffer.byteLength(text.slice(0, text.search(/\p{Surrogate}/u)))] = NEVER_IN_UTF8;
  return bytes;
}
