import { refuseLine, type Item } from './item.ts';
import { ItemNames } from './item-names.ts';
import type { Keys } from './read-keys.ts';
import { dependenciesOf, impliedOrder } from './spec-kit.ts';

/** What each item comes after. The bus looks for cycles. */
export function orderItems(
  keys: ReadonlyMap<Item, Keys>,
  isSpecKit: boolean,
): { order: Map<Item, Set<Item>>; warnings: string[] } {
  const items = [...keys.keys()];
  const names = new ItemNames(items);
  const implied = isSpecKit ? impliedOrder(items) : undefined;
  const warnings: string[] = [];

  function dependencies(item: Item): Item[] {
    const { ranges, isUnread } = dependenciesOf(item);
    if (isUnread)
      warnings.push(`Line ${item.line}: "depends on" names no id such as T001, so it adds nothing to the order.`);
    return ranges.flatMap((range) => {
      const [first = 0, last = 0] = range.flatMap((end) => names.resolve(end)).map((end) => items.indexOf(end));
      if (last < first)
        throw refuseLine(item.line, `${range[1].text} stands before ${range[0].text}. Turn that range round.`);
      return items.slice(first, last + 1);
    });
  }

  const order = new Map<Item, Set<Item>>();
  for (const [item, { after }] of keys) {
    // A checked item waits for nothing, and may name items that have been deleted since.
    const named = item.done
      ? []
      : [...after.flatMap((value) => names.resolve(value)), ...(isSpecKit ? dependencies(item) : [])];
    const inherited = (item.parent && order.get(item.parent)) ?? [];
    // An item may say in so many words that it comes after a part of itself.
    order.set(
      item,
      new Set([
        ...(implied?.get(item) ?? []),
        ...[...inherited].filter((first) => !isPartOf(first, item.parent)),
        ...named,
      ]),
    );
  }

  // Nested items are the parts of their parent, unless one says that it follows the parent.
  const followers = new Set<Item>();
  for (const [item, after] of order) {
    if (!item.parent) continue;
    if (after.has(item.parent) || [...after].some((first) => followers.has(first) && first.parent === item.parent))
      followers.add(item);
    else order.get(item.parent)?.add(item);
  }
  return { order, warnings };
}

function isPartOf({ parent }: Item, whole: Item | undefined): boolean {
  return parent !== undefined && (parent === whole || isPartOf(parent, whole));
}
