import { FormatError, tooLarge } from '../format-error.ts';
import { validateHeader } from '../header/validate-header.ts';
import { MAX_MESSAGE_SIZE } from '../limits.ts';
import type { Message } from '../message.ts';
import { writeFrontmatter } from './frontmatter.ts';

/** Gives the text of a message's file. Throws a `FormatError` for a message that could not be read back. */
export function serializeMessage({ header, body }: Message): string {
  validateHeader(header);
  if (!body.isWellFormed()) {
    throw new FormatError(
      'invalid_encoding',
      'The body holds half a surrogate pair, which UTF-8 cannot express. Check where the text was cut.',
    );
  }

  let frontmatter = '';
  writeFrontmatter(header, (piece) => {
    // Indentation can make a small header huge, so stop early. No text has fewer bytes than its length.
    if (frontmatter.length + piece.length > MAX_MESSAGE_SIZE) throw tooLarge('header');
    frontmatter += piece;
  });
  if (Buffer.byteLength(frontmatter) + bodySize(body) > MAX_MESSAGE_SIZE) throw tooLarge('message');
  return frontmatter + body + missingNewline(body);
}

/**
 * The size in bytes of a message's file, however large. It measures and does not validate: it throws only for a header
 * value that has no JSON form.
 */
export function messageSize({ header, body }: Message): number {
  let size = bodySize(body);
  writeFrontmatter(header, (piece) => {
    size += Buffer.byteLength(piece);
  });
  return size;
}

function bodySize(body: string): number {
  return Buffer.byteLength(body) + missingNewline(body).length;
}

function missingNewline(body: string): string {
  return body === '' || body.endsWith('\n') ? '' : '\n';
}
