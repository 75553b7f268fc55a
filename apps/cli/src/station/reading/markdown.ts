import vm from 'node:vm';
import { lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { styled, textOf, type Span, type Style } from '../../output/view.ts';
import { widthOf, wrapLine } from '../draw/text.ts';
import type { Line } from '../screens/listing.ts';

/** A longer text is shown as it is. */
const MAX_PARSED_LENGTH = 16 * 1024;
/** The lexer takes minutes over a few kilobytes of unclosed marks. */
const TIMEOUT_MS = 400;
/** Enough for a thread and its previews, which are fetched anew at every event. */
const MAX_REMEMBERED = 100;

const remembered = new Map<string, Line[]>();
/** Only a script can be stopped within a regular expression. */
const stoppable = vm.createContext();

/** Markdown as lines of at most this width. A line break stays one, as it does in mail. */
export function markdownLines(text: string, width: number): readonly Line[] {
  const key = `${width} ${text}`;
  const lines = remembered.get(key) ?? rendered(text, width) ?? plainLines(text, width);
  remembered.delete(key);
  remembered.set(key, lines);
  const [oldest = ''] = remembered.keys();
  if (remembered.size > MAX_REMEMBERED) remembered.delete(oldest);
  return lines;
}

function rendered(text: string, width: number): Line[] | undefined {
  if (text.length > MAX_PARSED_LENGTH) return undefined;
  stoppable.render = () => blocks(lexer(text, { gfm: true, breaks: true }), width);
  try {
    const lines = vm.runInContext('render()', stoppable, { timeout: TIMEOUT_MS }) as Line[];
    return showsAll(lines, text, width) ? lines : undefined;
  } catch {
    // Too slow, or nested too deeply for the lexer.
    return undefined;
  }
}

/**
 * Markdown drops some of what was written, such as a row's surplus cells, and deep nesting pushes it off the screen.
 * Mail that was shown counts as read, so every letter and digit of it must be there.
 */
function showsAll(lines: Line[], source: string, width: number): boolean {
  const shown = lines.flat().map(textOf).join('').toLowerCase();
  let at = 0;
  for (const [character] of source.toLowerCase().matchAll(/[\p{L}\p{N}]/gu))
    if ((at = shown.indexOf(character, at) + 1) === 0) return false;
  return lines.every((line) => widthOf(line) <= width);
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
    .flatMap((token, index) => {
      const room = Math.max(width, 8);
      const lines = block(token, room);
      return [
        ...(index > 0 && !isTight ? [[]] : []),
        ...(showsAll(lines, token.raw, room) ? lines : plainLines(token.raw, room)),
      ];
    });
}

function block(token: MarkedToken, width: number): Line[] {
  switch (token.type) {
    case 'heading':
      return flow(inline(token.tokens, 'bold'), width);
    case 'paragraph':
    case 'text':
      return flow(inline(token.tokens ?? [token]), width);
    case 'code':
      return [
        ...(token.lang ? plainLines(token.lang, width - 2, 'dim') : []),
        ...plainLines(token.text, width - 2, 'cyan'),
      ].map((line) => ['  ', ...line]);
    case 'blockquote':
      return blocks(token.tokens, width - 2).map((line) => [styled('dim', '▎ '), ...line]);
    case 'list':
      return token.items.flatMap((item) => {
        const bullet = token.ordered ? `${/\d+/.exec(item.raw)?.[0] ?? ''}. ` : '• ';
        const marker = item.task ? `${token.ordered ? bullet : ''}${item.checked ? '[x]' : '[ ]'} ` : bullet;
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
  return (tokens as MarkedToken[]).flatMap((token, index): Span[] => {
    if (
      (token.type === 'strong' || token.type === 'em') &&
      isEmphasis(token.raw, tokens[index - 1]?.raw, tokens[index + 1]?.raw)
    )
      return inline(token.tokens, token.type === 'em' ? 'italic' : 'bold');
    if (token.type === 'codespan') return [styled('cyan', token.text)];
    if (token.type === 'br') return ['\n'];
    // Where a link leads is always shown.
    if (token.type === 'link' && token.text !== token.href)
      return [...inline(token.tokens, style), styled('dim', ` (${token.href})`)];
    // A backslash stays too, since it is more often part of a path or a pattern than an escape.
    return [style ? styled(style, token.raw) : token.raw];
  });
}

/** Agents write globs, `2*3*4` and `__init__` without backticks, and those must keep their marks. */
function isEmphasis(raw: string, before = '', after = ''): boolean {
  const isInsideWord = /[\w/.*]$/.test(before) || /^[./]?[\w*]|^\//.test(after);
  return !isInsideWord && !/^__\w+__$|^\*+[./]|\/\*+$/.test(raw);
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
