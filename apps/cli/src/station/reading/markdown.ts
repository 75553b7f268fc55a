import { lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { styled, textOf, type Span, type Style } from '../../output/view.ts';
import { widthOf, wrapLine } from '../draw/text.ts';
import type { Line } from '../screens/listing.ts';

/** The lexer can take very long over some texts, so a longer one is shown as it is. */
const LONGEST_PARSED = 16 * 1024;

/** Markdown as lines of at most this width. A line break stays one, as it does in mail. */
export function markdownLines(text: string, width: number): Line[] {
  try {
    if (text.length <= LONGEST_PARSED) return blocks(lexer(text, { gfm: true, breaks: true }), width);
  } catch {
    // Nested too deeply for the lexer.
  }
  return plainLines(text, width);
}

function plainLines(text: string, width: number, style?: Style): Line[] {
  return text
    .trimEnd()
    .split(/\r?\n/)
    .flatMap((line) => wrapLine([style ? styled(style, line) : line], width));
}

function blocks(tokens: Token[], width: number, isTight = false): Line[] {
  return (tokens as MarkedToken[])
    .filter(({ type }) => type !== 'space')
    .flatMap((token, index) => [...(index > 0 && !isTight ? [[]] : []), ...block(token, Math.max(width, 8))]);
}

function block(token: MarkedToken, width: number): Line[] {
  switch (token.type) {
    case 'heading':
      return flow(inline(token.tokens, 'bold'), width);
    case 'paragraph':
    case 'text':
      return flow(inline(token.tokens ?? [token]), width);
    case 'code':
      return plainLines(token.text, width - 2, 'cyan').map((line) => ['  ', ...line]);
    case 'blockquote':
      return blocks(token.tokens, width - 2).map((line) => [styled('dim', '▎ '), ...line]);
    case 'list':
      return token.items.flatMap((item, index) => {
        const bullet = token.ordered ? `${Number(token.start) + index}. ` : '• ';
        const marker = item.task ? `${item.checked ? '[x]' : '[ ]'} ` : bullet;
        const lines = blocks(item.tokens, width - marker.length, true);
        return (lines.length > 0 ? lines : [[]]).map((line, row) => [
          row === 0 ? marker : ' '.repeat(marker.length),
          ...line,
        ]);
      });
    case 'table':
      return table(token, width);
    case 'hr':
      return [[styled('dim', '─'.repeat(Math.min(width, 20)))]];
    default:
      // HTML and link definitions are part of what the sender wrote, and are not hidden.
      return plainLines(token.raw, width);
  }
}

function table({ header, rows }: Tokens.Table, width: number): Line[] {
  const cells = [
    header.map(({ tokens }) => inline(tokens, 'bold')),
    ...rows.map((row) => row.map(({ tokens }) => inline(tokens))),
  ];
  const widths = header.map((_, column) => Math.max(...cells.map((row) => widthOf(row[column] ?? []))));
  return cells.flatMap((row) =>
    wrapLine(
      row.flatMap((cell, column) => [...cell, ' '.repeat((widths[column] ?? 0) - widthOf(cell) + 2)]),
      width,
    ),
  );
}

function inline(tokens: Token[], style?: Style): Span[] {
  return (tokens as MarkedToken[]).flatMap((token): Span[] => {
    if (token.type === 'strong') return inline(token.tokens, 'bold');
    if (token.type === 'em') return inline(token.tokens, 'italic');
    if (token.type === 'codespan') return [styled('cyan', token.text)];
    if (token.type === 'br') return ['\n'];
    // Where a link leads is always shown.
    if (token.type === 'link' && token.text !== token.href)
      return [...inline(token.tokens, style), styled('dim', ` (${token.href})`)];
    const text = token.type === 'escape' ? token.text : token.raw;
    return [style ? styled(style, text) : text];
  });
}

function flow(spans: Span[], width: number): Line[] {
  const lines: Line[] = [[]];
  for (const span of spans) {
    for (const [index, text] of textOf(span).split('\n').entries()) {
      if (index > 0) lines.push([]);
      lines.at(-1)?.push(typeof span === 'string' ? text : { ...span, text });
    }
  }
  return lines.flatMap((line) => wrapLine(line, width));
}
