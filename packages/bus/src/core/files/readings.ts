import { escapePattern, foldCase, parsePattern, type Pattern } from '@crewline/patterns';
import type { ReservationRecord } from '@crewline/store';

/** `app/[slug]/page.tsx` is a glob to some and a file to others, and before the file exists nothing says which. So it is both. */
function literalSpelling(text: string): string | undefined {
  return text.includes('[') && !/[*?{\\]/.test(text) ? escapePattern(text) : undefined;
}

/** Everything that a stored pattern stands for. */
export function readingsOf(text: string, ignoreCase: boolean): Pattern[] {
  return [text, literalSpelling(text) ?? []].flat().map((spelling) => parsePattern(spelling, { ignoreCase }));
}

/** A clash in letter case harms whoever has the disk that ignores it, whichever of the two that is. */
export function ignoresCase(...sides: { ignoreCase?: boolean }[]): boolean {
  return sides.some(({ ignoreCase }) => ignoreCase);
}

export function isSpelling({ pattern, ignoreCase }: ReservationRecord, typed: string): boolean {
  const spellings = [pattern, literalSpelling(pattern) ?? pattern];
  return ignoreCase ? spellings.map(foldCase).includes(foldCase(typed)) : spellings.includes(typed);
}
