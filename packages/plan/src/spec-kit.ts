import { groupBy } from '@crewline/helpers';
import type { Item } from './item.ts';
import type { Value } from './read-keys.ts';

// GitHub Spec Kit's tasks.md gives most of its order by layout. An item is "T014 [P] [US1] Text (depends on T012)".

const MARKERS = /^[*_`[]*(T(?:\d{3,}[a-z]?|XXX))\b[*_`\]:.]*((?:\s*[*_`]*\[(?:P|US\d+)\][*_`]*)*)\s*/i;
const DEPENDS_ON = /\(\s*depends on\b:?([^()]*)\)|\bdepends on:?((?:(?:[\s,&–-]|\band\b)*T\d{3,}[a-z]?\b)+)/gi;
const ID_OR_RANGE = /\b(T\d+[a-z]?)\b(?:\s*(?:[-–—]|\.\.+|to|through)\s*(T\d+[a-z]?)\b)?/gi;

export const specKitIdOf = (title: string): string | undefined => MARKERS.exec(title)?.[1]?.toUpperCase();
const markersOf = ({ title }: Item): string => MARKERS.exec(title)?.[2] ?? '';

/** A title without what changes when a plan is renumbered or reordered. */
export function withoutMarkers(title: string): string {
  const bare = MARKERS.test(title)
    ? title.replace(MARKERS, '').replace(DEPENDS_ON, '')
    : title.replace(/^\d+[.)]\s/, '');
  return bare.trim() || title;
}

/**
 * The items that are tasks, if this is such a file. A checklist under a heading that has no item with an id, such as a
 * validation checklist, is no part of the work.
 */
export function specKitTasks(items: readonly Item[]): Item[] | undefined {
  const hasId = ({ title }: Item): boolean => specKitIdOf(title) !== undefined;
  const tasks = [...groupBy(items, phaseOf).values()].filter((phase) => phase.some(hasId)).flat();
  const outermost = tasks.filter(({ parent }) => !parent);
  return 2 * outermost.filter(hasId).length > outermost.length ? tasks : undefined;
}

/** The nearest heading that starts with "Phase", or else the outermost. */
function phaseOf({ headings }: Item): Item['headings'][number] | undefined {
  return headings.findLast(({ text }) => /^\W*phase\b/i.test(text)) ?? headings[0];
}

/** The ranges of ids that a title says it depends on. A single id is a range of one. */
export function dependenciesOf({ line, title }: Item): { ranges: [Value, Value][]; isUnread: boolean } {
  const clauses = [...title.matchAll(DEPENDS_ON)].map(([, inBrackets, bare]) => [
    ...(inBrackets ?? bare ?? '').matchAll(ID_OR_RANGE),
  ]);
  return {
    ranges: clauses.flat().map(([, first = '', last = first]) => [
      { line, text: first },
      { line, text: last },
    ]),
    isUnread: clauses.some((ids) => ids.length === 0),
  };
}

/**
 * What each item waits for by its place. Phases run in turn, except that neighbouring user stories run side by side.
 * Within a phase items run in turn, except that neighbours marked [P] under one heading run side by side.
 */
export function impliedOrder(items: readonly Item[]): Map<Item, Item[]> {
  const order = new Map<Item, Item[]>();
  function runPhase(phase: readonly Item[], before: Item[]): Item[] {
    const isParallel = (item: Item): boolean => /\[P\]/i.test(markersOf(item));
    let latest = before;
    for (const group of runsOf(phase, (a, b) => isParallel(a) && isParallel(b) && a.headings === b.headings)) {
      // What follows a checked item still waits for the unchecked ones before it.
      const toDo = group.filter(({ done }) => !done);
      for (const item of group) order.set(item, latest);
      if (toDo.length > 0) latest = toDo;
    }
    return latest;
  }

  const phases = [
    ...groupBy(
      items.filter(({ parent }) => !parent),
      phaseOf,
    ).values(),
  ];
  let latest: Item[] = [];
  for (const stage of runsOf(phases, (a, b) => isStory(a) && isStory(b))) {
    const before = latest;
    const ends = stage.map((phase) => runPhase(phase, before)).filter((end) => end !== before);
    if (ends.length > 0) latest = ends.flat();
  }
  return order;
}

function isStory(phase: readonly [Item, ...Item[]]): boolean {
  const heading = phaseOf(phase[0])?.text ?? '';
  return /\buser story\b|\bUS\d/i.test(heading) || phase.every((item) => /\[US\d/i.test(markersOf(item)));
}

/** Cuts a list wherever two neighbours do not belong together. */
function runsOf<T>(list: readonly T[], belongTogether: (a: T, b: T) => boolean): T[][] {
  const runs: T[][] = [];
  for (const member of list) {
    const run = runs.at(-1);
    const previous = run?.at(-1);
    if (run && previous !== undefined && belongTogether(previous, member)) run.push(member);
    else runs.push([member]);
  }
  return runs;
}
