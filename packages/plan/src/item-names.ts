import { abridge, groupBy } from '@crewline/helpers';
import { quote } from '@crewline/protocol/wire';
import { refuseLine, type Item } from './item.ts';
import type { Value } from './read-keys.ts';
import { specKitIdOf, withoutMarkers } from './spec-kit.ts';

const MAX_COMMAS_IN_TITLE = 20;
const MAX_CANDIDATES = 5;

/** What all spellings of a name share, whatever their case, emphasis, quotes and full stop. */
function fold(name: string): string {
  const plain = name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[*_`"'“”‘’]/g, '');
  return plain.replace(/\s+/g, ' ').replace(/ ?, ?/g, ',').trim().replace(/[.:]$/, '');
}

/** Finds the items that a name means: a title, a Spec Kit id, or a number. */
export class ItemNames {
  readonly #items: readonly Item[];
  readonly #indexes: Map<string | undefined, Item[]>[];

  constructor(items: readonly Item[]) {
    this.#items = items;
    const isNumbered = items.some(({ number }) => number !== undefined);
    const positions = new Map(items.map((item, index) => [item, index + 1]));
    this.#indexes = [
      groupBy(items, ({ title }) => fold(title)),
      groupBy(items, ({ title }) => fold(withoutMarkers(title))),
      groupBy(items, ({ title }) => specKitIdOf(title)?.toLowerCase()),
      groupBy(items, (item) => (isNumbered ? item.number : positions.get(item))?.toString()),
    ];
  }

  /** The items of a list with commas. A title may have commas of its own, so the longest name that fits is taken. */
  resolve({ line, text }: Value): Item[] {
    const parts = text.split(',');
    const found: Item[] = [];
    for (let start = 0; start < parts.length;) {
      let end = Math.min(parts.length, start + MAX_COMMAS_IN_TITLE + 1);
      while (end > start + 1 && !this.#find(parts.slice(start, end).join())) end--;
      const name = parts.slice(start, end).join().trim();
      if (name !== '') found.push(this.#only(name, line));
      start = end;
    }
    return found;
  }

  #find(name: string): Item[] | undefined {
    const folded = fold(name);
    const spellings = [folded, folded.replace(/^#?0*(?=\d+$)/, '')];
    return this.#indexes.flatMap((index) => spellings.map((spelling) => index.get(spelling))).find(Boolean);
  }

  #only(name: string, line: number): Item {
    const [item, ...others] = this.#find(name) ?? [];
    if (item && others.length === 0) return item;
    if (item) {
      const lines = [item, ...others].map((each) => each.line);
      const cause = `${quote(name)} could mean the items on lines ${abridge(lines.map(String), MAX_CANDIDATES)}.`;
      throw refuseLine(line, `${cause} Name one by a title or a number that no other has.`, { lines });
    }
    const similar = /\p{L}/u.test(name) ? this.#items.filter(({ title }) => fold(title).includes(fold(name))) : [];
    const candidates = similar.slice(0, MAX_CANDIDATES).map(({ title }) => title);
    const hint =
      candidates.length > 0
        ? `Did you mean ${candidates.map(quote).join(' or ')}?`
        : "Give an item's whole title, or its number.";
    throw refuseLine(line, `No item is called ${quote(name)}. ${hint}`, { candidates });
  }
}
