import { splitLines, splitPadding, withLineEnds } from './lines.ts';
import { outlineOf } from './outline.ts';

/** Every line behind `> `, so that none can be a heading. */
export function blockQuote(text: string, indent = ''): string {
  return splitLines(text)
    .map((line) => `${indent}> ${line}`)
    .join('\n');
}

/** With LF line ends, and a fence that was left open closed after the last line. */
export function closeFence(text: string): string {
  const [before, core, after] = splitPadding(withLineEnds(text, '\n'));
  const stray = outlineOf(core).strays[0];
  return before + (stray ? `${core}\n${stray.closer}` : core) + after;
}

/** Puts headings from the given level down to `##` at the third level, where they cannot end a section. */
export function demoteHeadings(text: string, fromLevel: 1 | 2): string {
  const headings = outlineOf(text).headings.filter(({ level }) => level >= fromLevel);
  return rewrite(
    text,
    headings.map(({ start, level }) => ({ start, end: start + level })),
    () => '###',
  );
}

/** For text below a fence that a person left open: ours would close it, and hide the headings in between. */
export function indentFences(text: string): string {
  return rewrite(text, outlineOf(text).fences, (code) => code.replace(/(?<![^\n])(?=[^\n])/g, '    '));
}

function rewrite(
  text: string,
  ranges: readonly { start: number; end: number }[],
  change: (old: string) => string,
): string {
  let result = '';
  let done = 0;
  for (const { start, end } of ranges) {
    result += text.slice(done, start) + change(text.slice(start, end));
    done = end;
  }
  return result + text.slice(done);
}
