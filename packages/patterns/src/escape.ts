import { isBusError } from '@crewline/protocol/wire';
import { leadingText, readParts } from './syntax.ts';

/** The pattern that means exactly this path, and so also what is below it. */
export function escapePattern(literalPath: string): string {
  return literalPath.replace(/[\\*?[\]{}]|^!|(?<=.[+@!]|^[+@])\(/gs, '\\$&');
}

/** The name that this text spells. Undefined if it has a wildcard, or is not a whole pattern. */
export function unescapePattern(text: string): string | undefined {
  try {
    const parts = readParts(text);
    const leading = leadingText(parts);
    return leading.count === parts.length ? leading.text : undefined;
  } catch (error) {
    if (isBusError(error, 'invalid_pattern')) return undefined;
    throw error;
  }
}
