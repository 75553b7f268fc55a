import { abridge, shortened } from '@crewline/helpers';
import { BusError, LIMITS, type Input } from '@crewline/protocol/wire';
import { findItems } from './find-items.ts';
import { refuseLine, tooManyItems, type Item, type Line } from './item.ts';
import { parseMarkdown, textOf } from './markdown.ts';
import { orderItems } from './order-items.ts';
import { readKeys, strayKeyWarnings, type Keys } from './read-keys.ts';
import { specKitIdOf, specKitTasks, withoutMarkers } from './spec-kit.ts';

/** What the bus's `importPlan` takes, and what a person should know of how the file was read. */
export interface Plan extends Required<Pick<Input<'importPlan'>, 'context' | 'items'>> {
  warnings: string[];
}

const MAX_LINES_LISTED = 5;

/** `shortened` counts characters, and the bus counts UTF-16 units, of which a character has up to two. */
const oneLine = (text: string): string =>
  text.length > LIMITS.subjectLength ? shortened(text, LIMITS.subjectLength / 2) : text;

export function readPlan(text: string): Plan {
  if (new Blob([text]).size > LIMITS.planBytes)
    throw new BusError('invalid_plan', `The plan has over ${LIMITS.planBytes} bytes. Split it into several files.`, {
      limit: LIMITS.planBytes,
    });
  const markdown = parseMarkdown(text);
  const found = findItems(markdown);
  const ofSpecKit = specKitTasks(found);
  const items = ofSpecKit ?? found;
  if (items.length === 0)
    throw new BusError(
      'invalid_plan',
      'The plan has no tasks. Write each as "- [ ] Title", or as a heading "## Title".',
    );
  if (items.length > LIMITS.planItems) throw tooManyItems(items.length);

  const keys = new Map(items.map((item) => [item, readKeys(item)]));
  const { order, warnings } = orderItems(keys, ofSpecKit !== undefined);
  warnings.push(...items.filter(({ done }) => !done).flatMap(strayKeyWarnings));
  const skipped = found.filter((item) => !keys.has(item) && !item.done).map(({ line }) => String(line));
  if (skipped.length > 0)
    warnings.push(
      `Items with no id, outside the phases, are context and not tasks: line ${abridge(skipped, MAX_LINES_LISTED)}.`,
    );

  const indexes = new Map(items.map((item, index) => [item, index]));
  return {
    context: contextOf(markdown.lines, items),
    items: items.map((item) => ({
      ...describeItem(item, keys),
      after: [...(order.get(item) ?? [])].flatMap((first) => indexes.get(first) ?? []).sort((a, b) => a - b),
    })),
    warnings,
  };
}

function describeItem(item: Item, keys: ReadonlyMap<Item, Keys>): Plan['items'][number] {
  function inherited(from: Item | undefined, key: 'to' | 'priority'): string | undefined {
    const value = from && keys.get(from)?.[key];
    if (value && value.text.length > LIMITS.nameLength)
      throw refuseLine(value.line, `That is too long for "${key}:". Reword the line.`);
    return from && (value?.text ?? inherited(from.parent, key));
  }
  const { line, done } = item;
  const title = oneLine(item.title);
  const body = [title !== item.title && item.title, keys.get(item)?.body].filter(Boolean).join('\n\n');
  if (body.length > LIMITS.taskTextLength)
    throw refuseLine(
      line,
      `This item has over ${LIMITS.taskTextLength} characters. Move some into a file, and name that.`,
    );
  const section = [...item.headings.map(({ text }) => text), item.parent?.title].filter(Boolean).join(' > ');
  return {
    line,
    title,
    key: oneLine(withoutMarkers(item.title)),
    id: specKitIdOf(item.title),
    section: oneLine(section) || undefined,
    body,
    done,
    target: inherited(item, 'to'),
    priority: inherited(item, 'priority'),
  };
}

/** All the text that belongs to no item. */
function contextOf(lines: readonly Line[], items: readonly Item[]): string {
  const taken = new Set(items.flatMap((item) => [item.line, ...item.lines.map(({ number }) => number)]));
  const prose = lines.filter(({ number }) => !taken.has(number));
  const isBlank = (line: Line | undefined): boolean => line?.literal === false && line.text.trim() === '';
  const context = textOf(prose.filter((line, index) => !isBlank(line) || !isBlank(prose[index - 1])));
  if (context.length <= LIMITS.taskTextLength) return context;
  throw new BusError(
    'invalid_plan',
    `The plan has over ${LIMITS.taskTextLength} characters outside its items. Move some into another file, and name that.`,
    { limit: LIMITS.taskTextLength },
  );
}
