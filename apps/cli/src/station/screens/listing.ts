import type { Subject } from '@crewline/station';
import type { Span } from '../../output/view.ts';

export type Line = Span[];

export interface Row {
  /** The cursor stays with it when rows come and go. A heading has none. */
  key?: string;
  lines: Line[];
  /** At the first line's right edge. */
  aside?: Line;
  subject?: Subject;
}

export interface Pane {
  title: string;
  /** Undefined while they load. */
  rows: Row[] | undefined;
  empty: string;
  /** Its share of the width. */
  weight?: number;
  /** The number of its rows says nothing. */
  isUncounted?: boolean;
}

/** Lists side by side. */
export interface Listing {
  panes: Pane[];
  /** Above them, in place of a preview. */
  banner?: (width: number) => { title: string; lines: Line[] };
}

export function heading(text: string): Row {
  return { lines: [[{ text, style: 'bold' }]] };
}

/** Ends a list that is not all there is. */
export function remark(text: string): Row {
  return { lines: [[{ text, style: 'dim' }]] };
}
