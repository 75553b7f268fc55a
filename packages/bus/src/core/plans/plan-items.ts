import type { Priority } from '@crewline/format';
import { BusError, isBusError, LIMITS, quote, type ParsedInput } from '@crewline/protocol';
import { MAX_LISTED } from '../mail/bus-notice.ts';
import { priorityNamed } from '../tasks/priority-named.ts';

type Given = ParsedInput<'importPlan'>['items'][number];

export interface Item extends Omit<Given, 'after' | 'priority' | 'key'> {
  key: string;
  priority: Priority;
  /** Without those that are done. */
  after: Item[];
}

/** Gives a refusal the line of the item that caused it. */
export function refuseAt({ line }: Pick<Item, 'line'>, error: unknown): never {
  if (!isBusError(error) || error.exitCode === 1) throw error;
  throw new BusError(error.code, `The item on line ${line}: ${error.message}`, { ...error.details, line });
}

/** What all spellings of a title share. */
export function keyOf(title: string): string {
  return title.normalize().toLowerCase().replace(/\s+/g, ' ');
}

/** Checks all that needs no store, so that a bad plan never holds up a batch. */
export function linkItems(given: readonly Given[]): Item[] {
  const count = given.reduce((total, { after }) => total + after.length, 0);
  if (count > LIMITS.planPrerequisites)
    throw new BusError(
      'invalid_plan',
      `The plan's items have ${count} prerequisites in all, and the limit is ${LIMITS.planPrerequisites}. Split the plan, or put an item between that gathers some.`,
      { limit: LIMITS.planPrerequisites },
    );

  const items = given.map((item): Item => {
    try {
      return { ...item, key: keyOf(item.key ?? item.title), priority: priorityNamed(item.priority), after: [] };
    } catch (error) {
      return refuseAt(item, error);
    }
  });
  for (const [index, item] of items.entries()) {
    const missing = (): never =>
      refuseAt(item, new BusError('invalid_plan', 'It comes after an index that no item has.'));
    item.after = [...new Set(given[index]?.after)]
      .map((first) => items[first] ?? missing())
      .filter(({ done }) => !done);
  }
  return items;
}

/** The order of the file, except that each item follows its prerequisites. Refuses a cycle. */
export function prerequisitesFirst(items: readonly Item[]): Item[] {
  const sorted = new Set<Item>();
  const path = new Set<Item>();
  function visit(item: Item): void {
    if (sorted.has(item)) return;
    if (path.has(item)) refuseCycle(item, [...path]);
    path.add(item);
    item.after.forEach(visit);
    path.delete(item);
    sorted.add(item);
  }
  items.forEach(visit);
  return [...sorted];
}

function refuseCycle(item: Item, path: readonly Item[]): never {
  const cycle = path.slice(path.indexOf(item));
  const name = ({ title, line }: Item): string => `${quote(title)} (line ${line})`;
  const names = [...cycle.slice(0, MAX_LISTED).map(name), ...(cycle.length > MAX_LISTED ? ['…'] : []), name(item)];
  const message = `It is in a cycle, in which none could ever start: ${names.join(' after ')}. Take one of those out.`;
  return refuseAt(item, new BusError('task_cycle', message, { lines: cycle.map(({ line }) => line) }));
}
