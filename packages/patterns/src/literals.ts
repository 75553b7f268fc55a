import type { Part } from './syntax.ts';

// Text that a path must have, which settles most comparisons without an automaton. Where `**` matches no folder, a
// slash beside it goes too, so no slash at an edge is counted on.

/** Braces multiply the endings, and past this many they would cost more than they save. */
const MAX_ENDINGS = 16;

interface Ending {
  text: string;
  /** A wildcard comes before it, so it cannot be made longer. */
  isWhole: boolean;
}

export function endingsOf(parts: Part[]): string[] {
  return parts.reduceRight(prepend, [{ text: '', isWhole: false }]).map(({ text }) => text.replace(/^\//, ''));
}

function prepend(endings: Ending[], part: Part): Ending[] {
  const longer = endings.flatMap((ending): Ending[] => {
    if (ending.isWhole) return [ending];
    if (part.kind === 'text') return [{ text: part.character + ending.text, isWhole: false }];
    if (part.kind === 'braces') return part.choices.flatMap((choice) => choice.reduceRight(prepend, [ending]));
    return [{ ...ending, isWhole: true }];
  });
  return longer.length <= MAX_ENDINGS ? longer : endings.map(({ text }) => ({ text, isWhole: true }));
}

/** The longest run of plain text outside any braces. */
export function longestText(parts: Part[]): string {
  return parts
    .map((part) => (part.kind === 'text' ? part.character : '\0'))
    .join('')
    .split('\0')
    .map((run) => run.replace(/^\/|\/$/g, ''))
    .reduce((longest, run) => (run.length > longest.length ? run : longest));
}
