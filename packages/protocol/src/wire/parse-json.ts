import { LIMITS } from './limits.ts';

interface JsonOptions {
  /** More than the usual limit. */
  maxValues?: number;
  reviver?: (key: string, value: unknown) => unknown;
}

/** Each level takes two brackets, so a small request goes uncounted. */
const TOO_SHORT_TO_HARM = 2 * LIMITS.jsonDepth;

/**
 * `JSON.parse` for text from outside. A megabyte of brackets takes fifty as values, and what nests deeply overflows
 * the stack of whoever walks it, so both are counted first. Throws a `RangeError` past a limit, whose
 * message quotes nothing, and otherwise a `SyntaxError`.
 */
export function parseJson(text: string, options?: JsonOptions): unknown {
  if (text.length > TOO_SHORT_TO_HARM) checkExtent(text, options?.maxValues ?? LIMITS.jsonValues);
  return JSON.parse(text, options?.reviver);
}

function checkExtent(text: string, maxValues: number): void {
  const marks = /["[\]{},]/g;
  let [values, depth] = [0, 0];
  while (marks.test(text)) {
    const mark = text[marks.lastIndex - 1];
    if (mark === '"') marks.lastIndex = endOfString(text, marks.lastIndex);
    else if (mark === ']' || mark === '}') depth--;
    else if (mark !== ',' && ++depth > LIMITS.jsonDepth)
      throw new RangeError(`it is nested deeper than ${LIMITS.jsonDepth} levels`);
    // A value follows each comma, and each opening bracket that is not closed at once.
    else if (text[marks.lastIndex] !== ']' && text[marks.lastIndex] !== '}' && ++values > maxValues)
      throw new RangeError(`it holds more than ${maxValues} values`);
  }
}

function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start); at !== -1; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at + 1;
  }
  return text.length;
}
