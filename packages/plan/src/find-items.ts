import type { Heading as HeadingNode, List, ListItem, Nodes } from 'mdast';
import { refuseLine, type Heading, type Item, type Line } from './item.ts';
import { firstLineOf, lastLineOf, type Markdown } from './markdown.ts';

const CHECKBOX = /^.*?\[[ \txX]\]/;

/** What somebody meant as a checklist item, though Markdown does not read it as one. A link is no such thing. */
const ALMOST_AN_ITEM = /^\s*(?:(?:[-*+•–—]|\d+[.)])\s*\[\s*[xX✓✔~/-]?\s*\]|\[[ xX]\](?=\s))(?![([])/;

/** As Markdown shows a line, and without no-break spaces, which would hide words such as "User Story". */
const withSingleSpaces = (text: string): string => text.trim().replace(/\s+/g, ' ');

/** The checklist's items in the order of the file, or else one for each second-level heading. */
export function findItems(markdown: Markdown): Item[] {
  const items = checklistOf(markdown);
  const starts = new Set(items.map(({ line }) => line));
  const stray = markdown.lines.find(
    ({ number, text, literal }) => !literal && !starts.has(number) && ALMOST_AN_ITEM.test(text),
  );
  if (stray)
    throw refuseLine(
      stray.number,
      'Markdown does not read this as a checklist item. Write "- [ ] Title" or "- [x] Title", with a blank line after any HTML above it.',
    );
  return items.length > 0 ? items : sectionsOf(markdown);
}

function checklistOf({ root, lines }: Markdown): Item[] {
  const byNumber = new Map(lines.map((line) => [line.number, line]));
  const owners = new Map<number, Item>();
  const items: Item[] = [];
  let headings: Heading[] = [];

  function visitList(list: List, parent: Item | undefined): void {
    const numbers = numbersOf(list, byNumber);
    for (const [index, node] of list.children.entries()) {
      const item = typeof node.checked === 'boolean' ? itemOf(node, numbers[index], parent) : undefined;
      for (const child of node.children) if (child.type === 'list') visitList(child, item ?? parent);
    }
  }
  function itemOf(node: ListItem, number: number | undefined, parent: Item | undefined): Item {
    const line = firstLineOf(node);
    const title = withSingleSpaces((byNumber.get(line)?.text ?? '').replace(CHECKBOX, ''));
    if (title === '') throw refuseLine(line, 'This item has no title. Write one after its checkbox.');
    const item = { line, title, done: node.checked === true, number, parent, headings, lines: [] };
    items.push(item);
    for (let own = line; own <= lastLineOf(node); own++) owners.set(own, item);
    return item;
  }

  const titles = root.children.filter((node) => isHeading(node, 1));
  for (const node of root.children) {
    if (node.type === 'list') visitList(node, undefined);
    if (node.type !== 'heading' || (node.depth === 1 && titles.length === 1)) continue;
    headings = [
      ...headings.filter(({ depth }) => depth < node.depth),
      { depth: node.depth, text: headingText(node, byNumber) },
    ];
  }
  for (const line of lines) {
    const owner = owners.get(line.number);
    if (owner && owner.line !== line.number) owner.lines.push(line);
  }
  return items;
}

/** The numbers as they are written. A list that is written with one number throughout counts up from it. */
function numbersOf({ ordered, start, children }: List, lines: ReadonlyMap<number, Line>): number[] {
  if (!ordered) return [];
  const written = children.map((node) => Number(/\d+/.exec(lines.get(firstLineOf(node))?.text ?? '')?.[0]));
  return new Set(written).size === 1 ? written.map((_, index) => (start ?? 1) + index) : written;
}

function sectionsOf({ root, lines }: Markdown): Item[] {
  const byNumber = new Map(lines.map((line) => [line.number, line]));
  const bounds = root.children.filter((node) => isHeading(node, 1) || isHeading(node, 2));
  return bounds.flatMap((node, index): Item[] => {
    if (node.depth !== 2) return [];
    const [line, next, title] = [firstLineOf(node), bounds[index + 1], headingText(node, byNumber)];
    if (title === '') throw refuseLine(line, 'This heading is empty. Write the title of its task.');
    const [start, end] = [lastLineOf(node) + 1, next ? firstLineOf(next) : (lines.at(-1)?.number ?? 0) + 1];
    const own = Array.from({ length: end - start }, (_, offset) => byNumber.get(start + offset) ?? []).flat();
    const written = /^(\d+)[.)]\s/.exec(title)?.[1];
    return [
      {
        line,
        title,
        done: false,
        number: written === undefined ? undefined : Number(written),
        headings: [],
        lines: own,
      },
    ];
  });
}

function isHeading(node: Nodes, depth: number): node is HeadingNode {
  return node.type === 'heading' && node.depth === depth;
}

/** As it is written, with its inline markup. */
function headingText({ children }: HeadingNode, lines: ReadonlyMap<number, Line>): string {
  const [start, end] = [children[0]?.position?.start, children.at(-1)?.position?.end];
  if (!start || !end) return '';
  const text = lines.get(start.line)?.text ?? '';
  return withSingleSpaces(text.slice(start.column - 1, end.line === start.line ? end.column - 1 : undefined));
}
