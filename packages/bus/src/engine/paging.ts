import { BusError, quote, type Page } from '@crewline/protocol';

/** Cuts what was loaded, which is at least one more than `size` if more is left, down to a page. */
export function toPage<T>(loaded: readonly T[], size: number, cursorAfter: (last: T) => string): Page & { items: T[] } {
  const items = loaded.slice(0, size);
  const last = items.at(-1);
  const more = last !== undefined && loaded.length > size;
  return { items, more, nextCursor: more ? cursorAfter(last) : null };
}

export function badCursor(cursor: string): BusError {
  return new BusError(
    'invalid_input',
    `${quote(cursor)} is not a cursor of this list. Use the one that the page before gave.`,
    {
      field: 'cursor',
    },
  );
}

/** A cursor that is a pair of numbers. */
export function pairCursor(first: number, second: number): string {
  return `${first}.${second}`;
}

export function readPairCursor(cursor: string): [number, number] {
  const match = /^(\d{1,15})\.(\d{1,15})$/.exec(cursor);
  if (!match) throw badCursor(cursor);
  return [Number(match[1]), Number(match[2])];
}
