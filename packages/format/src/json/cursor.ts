import { isUtf8 } from 'node:buffer';
import { notUtf8 } from '../format-error.ts';

/** What {@link Cursor.peek} gives when no byte is left. */
export const END = '';

/** A position in UTF-8 bytes. Working on bytes lets a reader stop at the header without decoding the body. */
export class Cursor {
  offset = 0;
  /** Whether anything looked past the last byte. Until then, more input could not have changed the outcome. */
  reachedEnd = false;
  valuesRead = 0;
  readonly #bytes: Buffer;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
  }

  /** The next byte, as the character with that code. */
  peek(ahead = 0): string {
    const byte = this.#bytes[this.offset + ahead];
    if (byte !== undefined) return String.fromCharCode(byte);
    this.reachedEnd = true;
    return END;
  }

  /** Steps over these bytes if they come next. */
  take(expected: string): boolean {
    for (let index = 0; index < expected.length; index++) {
      if (this.peek(index) !== expected[index]) return false;
    }
    this.offset += expected.length;
    return true;
  }

  skipAnyOf(characters: string): void {
    for (let next = this.peek(); next !== END && characters.includes(next); next = this.peek()) this.offset++;
  }

  skipWhitespace(): void {
    this.skipAnyOf(' \n\r\t');
  }

  /** Up to the next line feed. It throws if that is not UTF-8. */
  takeLine(): string {
    const start = this.offset;
    while (this.peek() !== END && this.peek() !== '\n') this.offset++;
    return this.textSince(start);
  }

  textSince(start: number): string {
    const text = this.#bytes.toString('utf8', start, this.offset);
    // Decoding marks each bad byte with U+FFFD, so text without one needs no second look.
    if (text.includes('\ufffd') && !isUtf8(this.#bytes.subarray(start, this.offset))) throw notUtf8();
    return text;
  }

  /** Counts from the top each time, so it is meant for errors. */
  line(): number {
    let line = 1;
    for (let index = 0; index < this.offset; index++) {
      if (this.#bytes[index] === 0x0a) line++;
    }
    return line;
  }
}
