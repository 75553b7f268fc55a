import { BusError, LIMITS } from '@crewline/protocol/wire';

/** A line of the file, numbered from 1. In code, HTML or a quotation it is `literal`, and never read as a key. */
export interface Line {
  number: number;
  text: string;
  literal: boolean;
}

/** A checklist item, or a section of a file that has no checklist. */
export interface Item {
  line: number;
  title: string;
  done: boolean;
  /** The number that it has in a numbered list. */
  number?: number;
  /** The item that it is nested in. */
  parent?: Item;
  /** The headings above it, outermost first, without the document's title. */
  headings: Heading[];
  /** Its text after the title, without any nested items. */
  lines: Line[];
}

export interface Heading {
  depth: number;
  text: string;
}

export function refuseLine(line: number, message: string, details = {}): BusError {
  return new BusError('invalid_plan', `Line ${line}: ${message}`, { line, ...details });
}

export function tooManyItems(count: number): BusError {
  const limit = LIMITS.planItems;
  return new BusError(
    'invalid_plan',
    `The plan has ${count} items, and the limit is ${limit}. Split it into several files.`,
    { limit },
  );
}
