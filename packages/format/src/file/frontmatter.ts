import { FormatError, notUtf8 } from '../format-error.ts';
import { readHeaderJson, toHeader } from '../header/read-header.ts';
import { writeHeader } from '../header/write-header.ts';
import { END, type Cursor } from '../json/cursor.ts';
import type { Emit } from '../json/write-json.ts';
import type { Header } from '../message.ts';

const OPENING = '---json';
const CLOSING = '---';

const UTF8_BOM = '\xef\xbb\xbf';
const UTF16_BOMS = ['\xff\xfe', '\xfe\xff'];

interface Frontmatter {
  header: Header;
  /** The opening line ended in CRLF, so an editor or git converted the whole file. */
  crlf: boolean;
}

export function writeFrontmatter(header: Header, emit: Emit): void {
  emit(`${OPENING}\n`);
  writeHeader(header, emit);
  emit(`\n${CLOSING}\n`);
}

/** Reads and validates everything above the body, and leaves the cursor on the body's first byte. */
export function readFrontmatter(cursor: Cursor): Frontmatter {
  if (UTF16_BOMS.some((bom) => cursor.take(bom))) throw notUtf8();
  cursor.take(UTF8_BOM);
  skipBlankLines(cursor);
  const lineEnd = takeDelimiter(cursor, OPENING);
  if (lineEnd === undefined) {
    throw new FormatError(
      'missing_frontmatter_start',
      `The message does not open with a header. Its first line must be "${OPENING}", ended by LF or CRLF.`,
    );
  }

  const read = readHeaderJson(cursor);

  cursor.skipWhitespace();
  if (takeDelimiter(cursor, CLOSING) === undefined) {
    throw new FormatError(
      'missing_frontmatter_end',
      `The header is not closed at line ${cursor.line()}. Follow its JSON with a line that holds only "${CLOSING}".`,
    );
  }
  return { header: toHeader(read), crlf: lineEnd === '\r\n' };
}

function skipBlankLines(cursor: Cursor): void {
  let lineStart: number;
  do {
    lineStart = cursor.offset;
    cursor.skipAnyOf(' \t\r');
  } while (cursor.take('\n'));
  cursor.offset = lineStart;
}

/** Steps over a delimiter and the rest of its line, and gives what ended that line. */
function takeDelimiter(cursor: Cursor, delimiter: string): string | undefined {
  if (!cursor.take(delimiter)) return undefined;
  cursor.skipAnyOf(' \t');
  if (cursor.take('\n')) return '\n';
  if (cursor.take('\r\n')) return '\r\n';
  return cursor.peek() === END ? END : undefined;
}
