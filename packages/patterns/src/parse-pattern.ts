import { buildAutomaton, type Automaton } from './automaton.ts';
import { escapePattern } from './escape.ts';
import { foldCase, foldParts } from './fold-case.ts';
import { invalidPattern } from './invalid-pattern.ts';
import { endingsOf, longestText } from './literals.ts';
import { hasOnlyNames } from './segments.ts';
import { leadingText, readParts } from './syntax.ts';

const MAX_CHARACTERS = 1000;
/** Comparing two patterns costs the product of their lengths, but only from a wildcard on. */
const MAX_GLOB_CHARACTERS = 128;

export interface Pattern {
  /** The spelling to store and to show. A path without wildcards has only one, however it was escaped. */
  readonly text: string;
  readonly isGlob: boolean;
  /** Its texts to match and its automaton are then about paths whose case has been folded. */
  readonly ignoreCase: boolean;
  /** Every path that it covers starts with this. Without wildcards, it is the path. */
  readonly prefix: string;
  /** Every path that it covers ends with one of these. */
  readonly endings: readonly string[];
  /** Every path that it covers has this somewhere. */
  readonly infix: string;
  /** Built at the first call, since most comparisons end at the prefix. */
  readonly automaton: () => Automaton;
}

/** Takes a pattern as it is stored, relative to the worktree's root. Throws `invalid_pattern`. */
export function parsePattern(given: string, { ignoreCase = false } = {}): Pattern {
  checkSpelling(given);
  const parts = readParts(given);
  if (!hasOnlyNames(parts)) {
    throw invalidPattern(
      given,
      'has a segment that is empty, "." or "..". Write it from the root of the worktree, as in src/auth, or ** for the whole project.',
    );
  }

  const { text: prefix, count } = leadingText(parts);
  const isGlob = count < parts.length;
  const text = isGlob ? given : escapePattern(prefix);
  checkLength(text);
  const unescapedLength = Array.from(text.replace(/\\(.)/gsu, '$1')).length;
  if (unescapedLength - count > MAX_GLOB_CHARACTERS) {
    throw invalidPattern(
      given,
      `has more than ${MAX_GLOB_CHARACTERS} characters from its first wildcard on. Split it into several patterns.`,
    );
  }

  let automaton: Automaton | undefined;
  const fold = ignoreCase ? foldCase : (spelling: string): string => spelling;
  return {
    text,
    isGlob,
    ignoreCase,
    prefix: fold(prefix),
    endings: isGlob ? endingsOf(parts).map(fold) : [''],
    infix: isGlob ? fold(longestText(parts)) : '',
    automaton: () => (automaton ??= buildAutomaton(ignoreCase ? foldParts(parts) : parts, !isGlob)),
  };
}

function checkLength(text: string): void {
  if (text.length > MAX_CHARACTERS)
    throw invalidPattern(text, `is longer than ${MAX_CHARACTERS} characters. Name a folder above it.`);
}

function checkSpelling(text: string): void {
  const refuse = (causeAndFix: string): never => {
    throw invalidPattern(text, causeAndFix);
  };
  checkLength(text);
  if (text === '') refuse('is empty. Name a file, a folder or a glob, or ** for the whole project.');
  if (/\p{Cc}/u.test(text)) refuse('has a control character. Write ? in its place.');
  if (!text.isWellFormed()) refuse('is not valid Unicode. Write ? in place of the broken character.');
  if (text !== text.normalize('NFC')) refuse('has decomposed characters. Normalise it to Unicode NFC.');
  if (text.startsWith('/')) refuse('starts with a slash. Write it from the root of the worktree, as in src/auth.');
  if (text.endsWith('/')) refuse('ends with a slash. Leave that out: a folder covers everything below it.');
  if (text.startsWith('!'))
    refuse('starts with !, but a pattern cannot exclude. Name what you want, or write \\! to mean the character.');
}
