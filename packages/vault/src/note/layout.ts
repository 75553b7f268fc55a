/** Offsets in a note's text. Without frontmatter all three are at the start, after any BOM. */
export interface Layout {
  readonly frontmatter: 'none' | 'closed' | 'unclosed';
  readonly yamlStart: number;
  readonly yamlEnd: number;
  readonly bodyStart: number;
}

const OPENING = /^\uFEFF*(?:[ \t\r\n]*[\r\n])?---[ \t]*(?:\r\n|\n|\r)/;

export function layoutOf(text: string): Layout {
  const yamlStart = OPENING.exec(text)?.[0].length;
  if (yamlStart === undefined) {
    const start = text.startsWith('\uFEFF') ? 1 : 0;
    return { frontmatter: 'none', yamlStart: start, yamlEnd: start, bodyStart: start };
  }
  // Not the m flag, for which U+2028 ends a line too.
  const closing = /(?<=[\r\n])---[ \t]*(?:\r\n|\n|\r|$)/g;
  closing.lastIndex = yamlStart;
  const yamlEnd = closing.exec(text)?.index;
  return yamlEnd === undefined
    ? { frontmatter: 'unclosed', yamlStart, yamlEnd: text.length, bodyStart: text.length }
    : { frontmatter: 'closed', yamlStart, yamlEnd, bodyStart: closing.lastIndex };
}
