import { refuseLine, type Item, type Line } from './item.ts';
import { textOf } from './markdown.ts';

/** The value of a key, and the line that holds it. */
export interface Value {
  line: number;
  text: string;
}

export interface Keys {
  after: Value[];
  to?: Value;
  priority?: Value;
  /** All the other lines. */
  body: string;
}

/** A key may be a bullet of its own, and may be bold. */
const KEY = /^\s*(?:[-*+]\s+)?[*_]{0,2}(after|depends\son|to|priority)[*_]{0,2}\s*:(?:[*_]{1,2}(?=\s|$))?(.*)$/is;

export function readKeys({ lines }: Item): Keys {
  const keys: Omit<Keys, 'body'> = { after: [] };
  const rest: Line[] = [];
  for (const line of lines) {
    const [, written, value = ''] = (!line.literal && KEY.exec(line.text)) || [];
    if (written === undefined) {
      rest.push(line);
      continue;
    }
    const [key, text] = [written.toLowerCase(), value.trim()];
    if (text === '')
      throw refuseLine(line.number, `"${key}:" has no value. Write it on the same line, or remove the key.`);
    if (key !== 'to' && key !== 'priority') keys.after.push({ line: line.number, text });
    else if (keys[key]) throw refuseLine(line.number, `"${key}:" is set on line ${keys[key].line} already. Keep one.`);
    else keys[key] = { line: line.number, text: text.replace(/^([`"'])(.+)\1$/, '$2') };
  }
  return { ...keys, body: textOf(rest) };
}

/** A formatter that rewraps paragraphs joins an item's lines, and so moves its keys into its title. */
export function strayKeyWarnings({ line, title }: Item): string[] {
  const key = /[\s(](after|to|priority):\s/i.exec(title)?.[1];
  if (key === undefined) return [];
  return [
    `Line ${line}: "${key}:" is part of the title, and sets nothing. If it is a key, give it an indented line of its own.`,
  ];
}
