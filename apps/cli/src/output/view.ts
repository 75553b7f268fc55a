// Commands describe what to show, and only the renderers touch the terminal. They make every string inert, so no
// command can forget to.

export type Style = 'bold' | 'dim' | 'italic' | 'inverse' | 'red' | 'green' | 'yellow' | 'cyan';

export type Span = string | { text: string; style: Style };

export interface Table {
  /** The last column gives way when the terminal is narrow. */
  columns: string[];
  rows: Span[][];
}

/** Somebody's text behind a margin that every row of it gets, a row made by wrapping too. None can start at the edge. */
export interface Passage {
  /** The first row's margin, where that is another. */
  lead?: string;
  margin: string;
  passage: string;
}

/** A line, a passage or a table. */
export type Block = Span | Span[] | Passage | Table;

export function isPassage(block: Block): block is Passage {
  return typeof block === 'object' && 'passage' in block;
}

export function styled(style: Style, text: string): Span {
  return { text, style };
}

export function textOf(span: Span): string {
  return typeof span === 'string' ? span : span.text;
}

export function isTable(block: Block): block is Table {
  return typeof block === 'object' && 'columns' in block;
}
