const LINE_END = /\r\n|\n|\r/g;
/** Also what only some editors show as a new line. */
const ANY_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/;

export function lineEndOf(text: string, fallback = '\n'): string {
  return /\r\n|\n|\r/.exec(text)?.[0] ?? fallback;
}

export function withLineEnds(text: string, eol: string): string {
  return text.replace(LINE_END, eol);
}

export function splitLines(text: string): string[] {
  return text.split(ANY_BREAK);
}

export function lineNumberAt(text: string, offset: number): number {
  return text.slice(0, offset).split(LINE_END).length;
}

export function startOfLine(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && text[start - 1] !== '\n' && text[start - 1] !== '\r') start--;
  return start;
}

/** Where the line's text ends, before its line end. */
export function endOfLine(text: string, offset: number): number {
  let end = offset;
  while (end < text.length && text[end] !== '\n' && text[end] !== '\r') end++;
  return end;
}

export function startOfNextLine(text: string, offset: number): number {
  const end = endOfLine(text, offset);
  return Math.min(text.length, end + (text.startsWith('\r\n', end) ? 2 : 1));
}

/** Cuts a text into the blank lines before, the lines that say something, and what follows the last of those. */
export function splitPadding(text: string): [before: string, core: string, after: string] {
  const last = text.trimEnd().length;
  if (last === 0) return ['', '', text];
  const start = startOfLine(text, text.length - text.trimStart().length);
  const end = endOfLine(text, last);
  return [text.slice(0, start), text.slice(start, end), text.slice(end)];
}
