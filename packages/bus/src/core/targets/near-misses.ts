import { distance } from 'fastest-levenshtein';

interface KnownName {
  /** What to suggest. */
  name: string;
  /** Other spellings that somebody who meant it might have aimed at. */
  alsoLike?: string[];
}

const MAX_SUGGESTIONS = 5;

const lettersOf = (word: string): string => word.split('').sort().join('');

/** How far a typed word is from a known one; Infinity if it is no plausible slip. */
function gap(typed: string, known: string): number {
  const edits = distance(typed, known);
  // Two swapped letters count as two edits, which in a short word is otherwise too many.
  const isSlip =
    edits <= Math.ceil(typed.length / 4) ||
    (edits === 2 && (typed.startsWith(known) || lettersOf(typed) === lettersOf(known)));
  return isSlip || (typed.length >= 3 && known.includes(typed)) ? edits : Infinity;
}

/** The few known names that are closest to what was typed, once each and in byte order. */
export function nearMisses(typed: string, known: readonly KnownName[]): string[] {
  const word = typed.trim().toLowerCase();
  const closest = known
    .map(({ name, alsoLike = [] }) => ({
      name,
      gap: Math.min(...[name, ...alsoLike].map((spelling) => gap(word, spelling.toLowerCase()))),
    }))
    .filter((scored) => scored.gap < Infinity)
    .sort((a, b) => a.gap - b.gap);
  return firstFew(closest.map(({ name }) => name));
}

export function firstFew(names: readonly string[]): string[] {
  return [...new Set(names)].slice(0, MAX_SUGGESTIONS).sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
}

/** The next step after a name that means nothing. */
export function suggest(candidates: readonly string[]): string {
  return candidates.length > 0 ? `Did you mean ${candidates.join(' or ')}?` : 'List the agents to see who is here.';
}
