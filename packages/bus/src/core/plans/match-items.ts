import { groupBy } from '@crewline/helpers';
import { isFinalStatus, LIMITS } from '@crewline/protocol';
import type { PlanEntry, TaskRecord } from '@crewline/store';
import { keyOf, type Item } from './plan-items.ts';

/** An item of an earlier import. A task that has been pruned has neither record nor body. */
export interface OldItem {
  entry: PlanEntry;
  task?: TaskRecord;
  body: string;
}

type Traits = Pick<Item, 'key' | 'id' | 'section' | 'body'>;

/** From the surest to the least sure. The first three tell items of the same title apart. */
const SAME_TITLE: ((item: Traits) => string)[] = [
  ({ key, section, body }) => JSON.stringify([key, section, body]),
  ({ key, section, id }) => JSON.stringify([key, section, id]),
  ({ key, section }) => JSON.stringify([key, section]),
  ({ key }) => key,
];

/** The share of their words that a reworded title keeps. Less is enough if the item has kept its id. */
const MIN_SIMILARITY = 0.6;
const ID_BONUS = 0.3;

/** These bound the work of comparing each new title with each old one. */
const WORDS_COMPARED = 24;
const MAX_PAIRS = 100_000;

export const isUnfinished = ({ task }: OldItem): boolean => task !== undefined && !isFinalStatus(task.status);

/** Finds the old item that each item is, wherever it stands in the file now, and even if its title was reworded. */
export function matchItems(items: readonly Item[], olds: readonly OldItem[]): Map<Item, OldItem> {
  const matches = new Map<Item, OldItem>();
  const free = new Set(olds);
  const unmatched = (): Item[] => items.filter((item) => !matches.has(item));
  function match(item: Item, old: OldItem | undefined): void {
    if (old && !matches.has(item) && free.delete(old)) matches.set(item, old);
  }
  function matchBy(ofItem: (item: Item) => string, ofOld: (old: OldItem) => string | undefined): void {
    const groups = groupBy([...free], ofOld);
    for (const item of unmatched()) match(item, groups.get(ofItem(item))?.shift());
  }

  for (const traits of SAME_TITLE) matchBy(traits, ({ entry, body }) => traits({ ...entry, body }));
  // The task may have been edited in the same way as its item.
  matchBy(
    ({ title }) => keyOf(title),
    ({ task }) => task && keyOf(task.title),
  );

  // In a file that is mostly new, an item that only resembles a finished task is new work.
  const isMostlyOld = 2 * matches.size >= items.length;
  const rest = unmatched();
  const candidates = [...free].filter((old) => isMostlyOld || isUnfinished(old)).slice(-LIMITS.planItems);
  for (const { item, old } of similarPairs(rest, candidates)) match(item, old);
  return matches;
}

/** The most similar first. */
function similarPairs(items: readonly Item[], olds: readonly OldItem[]): { item: Item; old: OldItem }[] {
  const itemsByBody = groupBy(items, ({ body }) => body);
  const oldsByBody = groupBy(olds, ({ body }) => body);
  const candidates = olds.map((old) => ({ old, words: wordsOf(old.entry.key) }));
  // Where hundreds were reworded at once, each is compared only with those that stood about where it stands.
  const reach = Math.ceil(MAX_PAIRS / items.length / 2);

  const pairs = items.flatMap((item, index) => {
    const words = wordsOf(item.key);
    const hasOwnBody = item.body !== '' && itemsByBody.get(item.body)?.length === 1;
    const [sameBody, another] = (hasOwnBody && oldsByBody.get(item.body)) || [];
    const near =
      items.length * olds.length <= MAX_PAIRS
        ? candidates
        : candidates.slice(Math.max(0, index - reach), index + reach);
    const scored = near.map(({ old, words: oldWords }) => {
      const bonus = item.id !== undefined && item.id === old.entry.id ? ID_BONUS : 0;
      return { item, old, score: similarity(words, oldWords) + bonus };
    });
    const similar = scored.filter(({ score }) => score >= MIN_SIMILARITY);
    return sameBody && !another ? [{ item, old: sameBody, score: 1 }, ...similar] : similar;
  });
  return pairs.sort((a, b) => b.score - a.score);
}

function wordsOf(key: string): Set<string> {
  return new Set(key.match(/[\p{L}\p{N}]+/gu)?.slice(0, WORDS_COMPARED));
}

/** The Sørensen–Dice coefficient. */
function similarity(one: ReadonlySet<string>, other: ReadonlySet<string>): number {
  let shared = 0;
  for (const word of one) if (other.has(word)) shared++;
  return (2 * shared) / (one.size + other.size || 1);
}
