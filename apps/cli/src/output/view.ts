// Commands describe what to show, and only the renderers touch the terminal. They make every string inert, so no
// command can forget to.

export type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';

export type Span = string | { text: string; style: Style };

export interface Table {
  /** The last column gives way when the terminal is narrow. */
  columns: string[];
  rows: Span[][];
}

/** A line, or a table. */
export type Block = Span | Span[] | Table;

export function styled(style: Style, text: string): Span {
  return { text, style };
}

export function textOf(span: Span): string {
  return typeof span === 'string' ? span : span.text;
}

export function isTable(block: Block): block is Table {
  return typeof block === 'object' && 'columns' in block;
}
