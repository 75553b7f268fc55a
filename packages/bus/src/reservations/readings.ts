import { escapePattern, parsePattern, type Pattern } from '@crewline/patterns';

/** `app/[slug]/page.tsx` is a glob to some and a file to others, and before the file exists nothing says which. So it is both. */
function literalSpelling(text: string): string | undefined {
  return text.includes('[') && !/[*?{\\]/.test(text) ? escapePattern(text) : undefined;
}

/** Everything that a stored pattern stands for. */
export function readingsOf(text: string): Pattern[] {
  return [text, literalSpelling(text) ?? []].flat().map((spelling) => parsePattern(spelling));
}

export function isSpelling(stored: string, typed: string): boolean {
  return stored === typed || literalSpelling(stored) === typed;
}
