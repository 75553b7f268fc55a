import { CST, Lexer } from 'yaml';
import { endOfLine, startOfLine } from './lines.ts';
import type { Field } from './read-frontmatter.ts';

/** The lines of a key and its value in a block mapping. Comment lines below the value are not among them. */
export interface FieldSpan {
  readonly start: number;
  /** Before the last line's end. */
  readonly end: number;
  /** The comment on the key's line with the spaces before it, or nothing. */
  readonly keyComment: string;
  /** The comments on the other lines. */
  readonly comments: readonly string[];
}

const MARKERS = new Set<string>([CST.DOCUMENT, CST.FLOW_END, CST.SCALAR]);

export function spanOf(yaml: string, { keyNode, valueNode }: Field): FieldSpan {
  const start = startOfLine(yaml, keyNode.range[0]);
  const source = yaml.slice(start, endOfLine(yaml, Math.max(keyNode.range[1], (valueNode?.range[1] ?? 0) - 1)));
  const found: { at: number; text: string }[] = [];
  let offset = 0;
  let contentEnd = 0;
  let previous = '';
  // Only the lexer can tell a comment from a # in a value.
  for (const token of new Lexer().lex(source)) {
    const isScalar = previous === CST.SCALAR;
    previous = token;
    if (!isScalar && MARKERS.has(token)) continue;
    if (!isScalar && token.startsWith('#')) found.push({ at: offset, text: token });
    else if (token.trim() !== '') contentEnd = offset + token.trimEnd().length;
    offset += token.length;
  }
  const end = endOfLine(source, contentEnd);
  const keyLineEnd = endOfLine(source, 0);
  const onKeyLine = found.find(({ at }) => at < keyLineEnd);
  return {
    start,
    end: start + end,
    keyComment: onKeyLine ? source.slice(source.slice(0, onKeyLine.at).trimEnd().length, keyLineEnd) : '',
    comments: found.filter(({ at }) => at > keyLineEnd && at < end).map(({ text }) => text),
  };
}
