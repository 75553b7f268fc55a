import { LIMITS } from '@crewline/protocol/wire';
import type { Nodes, Root } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmTaskListItemFromMarkdown } from 'mdast-util-gfm-task-list-item';
import { gfmTaskListItem } from 'micromark-extension-gfm-task-list-item';
import { refuseLine, tooManyItems, type Line } from './item.ts';

export interface Markdown {
  root: Root;
  /** Without the comments that stand on lines of their own. The frontmatter's lines are blank. */
  lines: Line[];
}

/** The parser recurses into each level of nesting, and takes quadratic time over them. */
const TOO_DEEP = /^(?:[ \t]*(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])){20}|^[ \t]{200,}(?:[-*+]|\d+[.)])[ \t]/;

const ITEM = /^\s*(?:[-*+]|\d+[.)])\s+\[[ xX]\]/;

export const firstLineOf = (node: Nodes): number => node.position?.start.line ?? 0;
export const lastLineOf = (node: Nodes): number => node.position?.end.line ?? 0;

export function parseMarkdown(saved: string): Markdown {
  const texts = saved
    .replace(/^\uFEFF/, '')
    .split(/\r\n|\r|\n/)
    .map(withPlainSpaces);
  texts.fill('', 0, frontmatterLength(texts));
  const coloured = texts.findIndex((text) => text.startsWith('\u001B'));
  if (coloured >= 0)
    throw refuseLine(coloured + 1, "This starts with a terminal's escape code. Save the plan without colours.");
  // The parser takes seconds over a very long list. The margin is for examples in code, which this count includes.
  const count = texts.filter((text) => ITEM.test(text)).length;
  if (count > 2 * LIMITS.planItems) throw tooManyItems(count);
  const tooDeep = texts.findIndex((text) => TOO_DEEP.test(text));
  if (tooDeep >= 0) throw refuseLine(tooDeep + 1, 'This is nested too deeply to be read. Flatten it.');

  // People indent by eye, and an item or a key that is indented too far must not vanish into a block of code.
  const root = fromMarkdown(texts.join('\n'), {
    extensions: [gfmTaskListItem(), { disable: { null: ['codeIndented'] } }],
    mdastExtensions: [gfmTaskListItemFromMarkdown()],
  });
  const lines = texts.map((text, index): Line => ({ number: index + 1, text, literal: false }));
  const hidden = new Set<Line>();
  function visit(node: Nodes): void {
    const own = (): Line[] => lines.slice(firstLineOf(node) - 1, lastLineOf(node));
    if (isComment(node)) for (const line of own()) hidden.add(line);
    else if (node.type === 'code' || node.type === 'blockquote') for (const line of own()) line.literal = true;
    else if (node.type === 'list' || node.type === 'listItem') node.children.forEach(visit);
    if (node.type === 'code') refuseUnclosedFence(own());
    if (node.type === 'html' && node.value.trimStart().startsWith('<!--') && !node.value.includes('-->'))
      throw refuseLine(firstLineOf(node), 'This comment is never closed, and hides the rest. End it with -->.');
  }
  root.children.forEach(visit);
  return { root, lines: lines.filter((line) => !hidden.has(line)) };
}

/** Text pasted from a web page or a word processor has no-break spaces, which Markdown does not take for indentation. */
function withPlainSpaces(line: string): string {
  return line.replace(/^\s*(?:(?:[-*+]|\d+[.)]|#+)\s+(?:\[.\]\s)?)?/, (lead) =>
    lead.replace(/[^ \t]/g, (c) => (/\s/.test(c) ? ' ' : c)),
  );
}

/** In lines. Two horizontal rules around tasks look like frontmatter, and are not. */
function frontmatterLength(texts: readonly string[]): number {
  const fence = /^(?:---|\+\+\+)(?=\s*$)/.exec(texts[0] ?? '')?.[0];
  const end = texts.findIndex((text, index) => index > 0 && text.trimEnd() === fence);
  return end > 0 && !texts.slice(0, end).some((text) => ITEM.test(text) || text.startsWith('## ')) ? end + 1 : 0;
}

function isComment(node: Nodes): boolean {
  return node.type === 'html' && /^\s*<!--[^]*-->\s*$/.test(node.value);
}

/** Only where it swallows a checklist item, since that would be a task lost without a word. */
function refuseUnclosedFence([first, ...rest]: readonly Line[]): void {
  const isClosed = /^\s*(?:```+|~~~+)\s*$/.test(rest.at(-1)?.text ?? '');
  if (first && !isClosed && rest.some(({ text }) => ITEM.test(text)))
    throw refuseLine(first.number, 'This block of code is never closed, and hides the items below it. Close it.');
}

/** The lines as one text, without the indentation that they share. */
export function textOf(lines: readonly Line[]): string {
  const texts = lines.map(({ text, literal }) => (literal ? text : text.trimEnd()));
  const indent = texts.reduce(
    (least, text) => (text.trim() === '' ? least : Math.min(least, text.search(/\S/))),
    Infinity,
  );
  return texts
    .map((text) => text.slice(indent))
    .join('\n')
    .replace(/^\s*\n/, '')
    .trimEnd();
}
