import { inert, inertLines } from '@crewline/helpers';
import { styled, textOf, type Passage, type Span, type Style, type Table } from './view.ts';

const CODES: Record<Style, [on: number, off: number]> = {
  bold: [1, 22],
  dim: [2, 22],
  italic: [3, 23],
  inverse: [7, 27],
  red: [31, 39],
  green: [32, 39],
  yellow: [33, 39],
  cyan: [36, 39],
};

export function renderLine(line: Span | Span[], colour: boolean): string {
  return [line]
    .flat()
    .map((span) => {
      const text = inert(textOf(span));
      if (!colour || typeof span === 'string' || text === '') return text;
      const [on, off] = CODES[span.style];
      return `\x1b[${on}m${text}\x1b[${off}m`;
    })
    .join('');
}

/** `wrap` breaks inert text into rows that leave room for a margin of this width. */
export function renderPassage(
  { margin, lead = margin, passage }: Passage,
  colour: boolean,
  wrap?: (text: string, margin: number) => string,
): string {
  const text = inertLines(passage);
  const rows = wrap?.(text, Math.max(lead.length, margin.length)) ?? text;
  const dim = (edge: string): string => (edge === '' ? '' : renderLine(styled('dim', edge), colour));
  return dim(lead) + rows.replaceAll('\n', `\n${dim(margin)}`);
}

/** For a pipe: aligned, and with nothing cut off. */
export function renderPlainTable({ columns, rows }: Table): string {
  const cells = [columns, ...rows].map((row) => row.map((cell) => inert(textOf(cell))));
  const widths = columns.map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)));
  return cells
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
