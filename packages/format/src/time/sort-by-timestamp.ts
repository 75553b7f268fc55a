import { compareBytes } from '../byte-order.ts';
import { toInstant } from './timestamp.ts';

/** Anything with a time and an id, such as a `Header`. */
export interface Timestamped {
  readonly id: string;
  readonly created: string;
}

interface Entry<T> {
  item: T;
  instant: bigint | undefined;
}

/** Sorts in place, oldest first and then by id, and returns the same array. */
export function sortByTimestamp<T extends Timestamped>(items: T[]): T[] {
  const entries = items.map((item) => ({ item, instant: toInstant(item.created) }));
  entries.sort((left, right) => compareTimes(left, right) || compareBytes(left.item.id, right.item.id));
  entries.forEach(({ item }, index) => {
    items[index] = item;
  });
  return items;
}

/** As in AMQ, a pair with an unreadable time is compared as text. */
function compareTimes(left: Entry<Timestamped>, right: Entry<Timestamped>): number {
  if (left.instant === undefined || right.instant === undefined) {
    return compareBytes(left.item.created, right.item.created);
  }
  return Number(left.instant - right.instant);
}
