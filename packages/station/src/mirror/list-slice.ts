import { Slice } from './slice.ts';

/** More than this would not fit in a URL, and is as quickly loaded whole. */
const MAX_PATCHED = 100;

interface List<T> {
  all: () => Promise<T[]>;
  /** Leaves out those that are no longer in the list. */
  some: (keys: string[]) => Promise<T[]>;
  keyOf: (item: T) => string;
  compare: (a: T, b: T) => number;
}

/** A long list, of which only the items that have changed are asked for again. The others keep their identity. */
export function listSlice<T>({ all, some, keyOf, compare }: List<T>): Slice<T[]> {
  return new Slice<T[]>(async (before, changed) => {
    if (!before || !changed || changed.length > MAX_PATCHED) return all();
    const [fresh, outdated] = [await some(changed), new Set(changed)];
    return [...before.filter((item) => !outdated.has(keyOf(item))), ...fresh].sort(compare);
  });
}
