// Edits JSON as text, so that every byte around an edit stays. `withoutChild` undoes `withChild` exactly, except for
// the line end that an empty container gains before its closing bracket. jsonc-parser's own `modify` reformats the
// neighbours of an edit.
import type { Node } from 'jsonc-parser';
import { lineEndOf } from '../text-file.ts';

const TRIVIA = /(?:\s+|\/\/[^\r\n]*|\/\*[^]*?\*\/)*/y;

interface Style {
  lineEnd: string;
  /** Undefined in a file of one line. */
  indentUnit: string | undefined;
  /** What follows a colon, and a comma within a line. */
  space: string;
}

export function endOf({ offset, length }: Node): number {
  return offset + length;
}

/** Appends a property, or without a key an item, in the manner of its neighbours. */
export function withChild(text: string, container: Node, key: string | undefined, value: unknown): string {
  const style = styleOf(text, container);
  const last = container.children?.at(-1);
  const tailStart = last ? endOf(last) : container.offset + 1;
  const tail = text.slice(tailStart, endOf(container) - 1);
  const comments = tail.replace(/[ \t\r\n]+$/, '');
  const outerIndent = /^[ \t]*/.exec(lineBefore(text, container.offset))?.[0] ?? '';
  const nestedIndent = outerIndent + (style.indentUnit ?? '');

  const neighbourIndent = last ? ownIndent(text, last) : style.indentUnit === undefined ? undefined : nestedIndent;
  const indent = neighbourIndent ?? (comments.includes('//') ? nestedIndent : undefined);
  const child = (key === undefined ? '' : `${JSON.stringify(key)}:${style.space}`) + render(value, style, indent);

  const lineEndAt = indent === undefined ? -1 : tail.slice(comments.length).search(/[\r\n]/);
  const split = comments.length + Math.max(lineEndAt, 0);
  const lead = indent === undefined ? (last ? style.space : '') : style.lineEnd + indent;
  const closing = !last && indent !== undefined && lineEndAt < 0 ? style.lineEnd + outerIndent : '';
  const inserted = `${last ? ',' : ''}${tail.slice(0, split)}${lead}${child}${closing}`;
  return text.slice(0, tailStart) + inserted + text.slice(tailStart + split);
}

/** Takes out a property or an item, with its comma and the line end before it. Comments around it stay. */
export function withoutChild(text: string, container: Node, child: Node): string {
  const siblings = container.children ?? [];
  const previous = siblings[siblings.indexOf(child) - 1];
  const gapStart = previous ? endOf(previous) : container.offset + 1;
  const gap = text.slice(gapStart, child.offset);
  let rest = text.slice(endOf(child));
  // What follows on the same line must not end up inside a comment.
  const needsLineEnd = gap.includes('//') && !/^[ \t]*,?[ \t]*[\r\n]/.test(rest);
  let keptGap = needsLineEnd ? gap : gap.replace(/(\r\n|\r|\n)?[ \t]*$/, '');

  if (child !== siblings.at(-1)) rest = withoutFirstComma(rest);
  else if (previous) keptGap = withoutFirstComma(keptGap);
  return text.slice(0, gapStart) + keptGap + rest;
}

export function withText(text: string, node: Node, replacement: string): string {
  return text.slice(0, node.offset) + replacement + text.slice(endOf(node));
}

export function withValue(text: string, node: Node, value: unknown): string {
  const indent = ownIndent(text, node.parent?.type === 'property' ? node.parent : node);
  return withText(text, node, render(value, styleOf(text, node), indent));
}

function withoutFirstComma(text: string): string {
  TRIVIA.lastIndex = 0;
  const comma = TRIVIA.exec(text)?.[0].length ?? 0;
  return text.slice(0, comma) + text.slice(comma + 1);
}

function render(value: unknown, { lineEnd, indentUnit, space }: Style, indent: string | undefined): string {
  // Indented with tabs first, since JSON.stringify cannot indent by nothing, and escapes any tab within a string.
  const lines = JSON.stringify(value, undefined, '\t').replace(/^(\t*"(?:\\.|[^"\\])*":) /gm, `$1${space}`);
  if (indent === undefined || indentUnit === undefined) {
    return lines.replace(/(,?)\n\t*/g, (_, comma: string) => (comma ? comma + space : ''));
  }
  return lines.replace(/\n(\t*)/g, (_, tabs: string) => lineEnd + indent + indentUnit.repeat(tabs.length));
}

function styleOf(text: string, node: Node): Style {
  if (node.parent) return styleOf(text, node.parent);
  const first = node.children?.[0];
  return {
    lineEnd: lineEndOf(text),
    indentUnit: first ? ownIndent(text, first) : '  ',
    space: first?.colonOffset === undefined || text[first.colonOffset + 1] === ' ' ? ' ' : '',
  };
}

/** Undefined unless the node is the first thing on its line. */
function ownIndent(text: string, { offset }: Node): string | undefined {
  const before = lineBefore(text, offset);
  return /^[ \t]*$/.test(before) ? before : undefined;
}

function lineBefore(text: string, offset: number): string {
  return text.slice(Math.max(text.lastIndexOf('\n', offset), text.lastIndexOf('\r', offset)) + 1, offset);
}
