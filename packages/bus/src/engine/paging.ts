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

/** A cursor that is the last position or number of its page. Without one a list starts after 0. */
export function numberCursor(last: number): string {
  return pairCursor(0, last);
}

export function readNumberCursor(cursor: string | undefined): number {
  return cursor === undefined ? 0 : readPairCursor(cursor)[1];
}

/** A cursor that is the text by which its list is sorted. Without one a list starts after the empty text. */
export function textCursor(last: string): string {
  return Buffer.from(last).toString('base64url');
}

export function readTextCursor(cursor = ''): string {
  const last = Buffer.from(cursor, 'base64url').toString();
  // Node decodes anything, and a page after that would look like the end of the list.
  if (textCursor(last) !== cursor) throw badCursor(cursor);
  return last;
}
