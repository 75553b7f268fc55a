import { splitLines } from '../note/lines.ts';

/** RFC 3339 in UTC, to the second. */
export function timestamp(now: Date): string {
  return now.toISOString().replace(/\.\d+Z$/, 'Z');
}

/** A Markdown list with one line for each fact that has a value. */
export function factList(facts: Readonly<Record<string, string | number | undefined>>): string {
  return Object.entries(facts)
    .flatMap(([name, value]) => (value === undefined ? [] : [`- ${name}: ${splitLines(String(value)).join(' ')}`]))
    .join('\n');
}
