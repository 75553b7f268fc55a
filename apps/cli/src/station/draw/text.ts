import { inert } from '@crewline/helpers';
import stringWidth from 'string-width';
import { styled, textOf, type Span } from '../../output/view.ts';
import type { Line } from '../screens/listing.ts';

/** Measuring is slow, and every character of these takes one column. */
const NARROW = /^[ -~\u2500-\u259f●○×·•›→▸▪✉…✓]*$/;
const graphemes = new Intl.Segmenter();

const columnsOf = (text: string): number => (NARROW.test(text) ? text.length : stringWidth(text));
const withText = (span: Span, text: string): Span => (typeof span === 'string' ? text : { ...span, text });

export function widthOf(line: Line): number {
  return line.reduce((width, span) => width + columnsOf(inert(textOf(span))), 0);
}

/** The longest start of inert text, in whole characters, that takes at most this many columns. */
function startOf(text: string, columns: number): string {
  // Only a pile of combining marks is longer than this, and is better cut.
  const candidate = text.slice(0, Math.max(0, columns) * 16);
  if (NARROW.test(candidate)) return candidate.slice(0, Math.max(0, columns));
  let room = columns;
  for (const { segment, index } of graphemes.segment(candidate))
    if ((room -= columnsOf(segment)) < 0) return candidate.slice(0, index);
  return candidate;
}

/** Exactly this wide: cut with an ellipsis, or filled. */
export function fit(line: Line, width: number, fill = ' '): Line {
  const whole = widthOf(line);
  if (whole <= width) return [...line, styled('dim', fill.repeat(width - whole))];
  if (width <= 0) return [];
  const kept: Line = [];
  let room = width - 1;
  for (const span of line) {
    const text = inert(textOf(span));
    const start = startOf(text, room);
    kept.push(withText(span, start));
    room -= columnsOf(start);
    if (start !== text) break;
  }
  return [...kept, styled('dim', '…'), ' '.repeat(room)];
}

/** One part at each edge. The left one gives way. */
export function spread(left: Line, right: Line, width: number): Line {
  const end = Math.min(widthOf(right), Math.floor(width / 2));
  return end === 0 ? fit(left, width) : [...fit(left, width - end - 1), ' ', ...fit(right, end)];
}

/** Breaks at spaces, and within a word only if that is wider than a line. */
export function wrapLine(line: Line, width: number): Line[] {
  const rows: Line[] = [[]];
  let room = width;
  for (const span of line) {
    for (let word of inert(textOf(span)).match(/ +|[^ ]+/g) ?? []) {
      const isSpace = word.startsWith(' ');
      for (let start = startOf(word, room); word !== ''; start = startOf(word, room)) {
        const movesDown = start !== word && room < width && startOf(word, width) === word;
        const taken = movesDown && !isSpace ? '' : start || (room === width ? word.slice(0, 2) : '');
        rows.at(-1)?.push(withText(span, taken));
        room -= columnsOf(taken);
        word = isSpace ? '' : word.slice(taken.length);
        if (word === '') break;
        rows.push([]);
        room = width;
      }
    }
  }
  return rows;
}
