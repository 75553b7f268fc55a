import { FormatError } from '../format-error.ts';
import { readHeaderJson, toHeader } from '../header/read-header.ts';
import { writeHeader } from '../header/write-header.ts';
import { END, type Cursor } from '../json/cursor.ts';
import type { Emit } from '../json/write-json.ts';
import type { Header } from '../message.ts';

const OPENING = '---json';
const CLOSING = '---';

const UTF8_BOM = '\xef\xbb\xbf';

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
  cursor.take(UTF8_BOM);
  skipBlankLines(cursor);
  const lineEnd = takeDelimiter(cursor, OPENING);
  if (lineEnd === undefined) {
    // If the line is not even text, that is the better thing to say.
    cursor.takeLine();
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
