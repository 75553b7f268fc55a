import { styled, textOf, type Style } from '../../output/view.ts';
import type { Line, Row } from '../screens/listing.ts';
import { fit, spread, widthOf } from './text.ts';

export interface Size {
  width: number;
  height: number;
}

interface Frame extends Size {
  title: string;
  /** In the bottom edge. */
  note?: string;
  isFocused?: boolean;
}

/** What a panel's edges and padding take. */
export const inside = ({ width, height }: Size): Size => ({ width: width - 4, height: height - 2 });

/** Lines in a box of exactly this size. The focused one is heavier, so that shows without colour too. */
export function panel({ title, note = '', isFocused = false, width, height }: Frame, lines: readonly Line[]): Line[] {
  const [rule = '', side = '', topLeft, topRight, bottomLeft, bottomRight] = isFocused ? '━┃┏┓┗┛' : '─│╭╮╰╯';
  const edge = (text: string): Line[number] => styled((isFocused ? 'cyan' : 'dim') satisfies Style, text);
  const label = (text: string): Line => {
    const spans = text === '' ? [] : [styled('bold', ` ${text} `)];
    return fit(spans, Math.min(widthOf(spans), width - 4));
  };
  const [top, bottom] = [label(title), label(note).map((span) => styled('dim', textOf(span)))];
  return [
    [edge(`${topLeft ?? ''}${rule}`), ...top, edge(`${rule.repeat(width - 3 - widthOf(top))}${topRight ?? ''}`)],
    ...Array.from({ length: height - 2 }, (_, row) => [
      edge(side),
      ...fit(padded(lines[row] ?? [], width), width - 2),
      edge(side),
    ]),
    [
      edge(`${bottomLeft ?? ''}${rule.repeat(width - 3 - widthOf(bottom))}`),
      ...bottom,
      edge(`${rule}${bottomRight ?? ''}`),
    ],
  ];
}

/** A line that is as wide as the box has its own padding, as the row under the cursor has. */
function padded(line: Line, width: number): Line {
  return textOf(line[0] ?? '') === CURSOR ? line : [' ', ...fit(line, width - 4)];
}

const CURSOR = '›';

export function rowLines({ lines, aside = [] }: Row, width: number, isSelected: boolean): Line[] {
  return lines.map((line, index) => {
    const fitted = index === 0 ? spread(line, aside, width) : line;
    if (!isSelected || index > 0) return fitted;
    return [styled('inverse', CURSOR), styled('inverse', `${fitted.map(textOf).join('')} `)];
  });
}

export function sideBySide(columns: readonly Line[][]): Line[] {
  return (columns[0] ?? []).map((_, row) => columns.flatMap((column) => column[row] ?? []));
}
