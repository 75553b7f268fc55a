import { expand as expandBraces } from 'brace-expansion';
import { escapePath, globSync } from 'tinyglobby';
import type { ParsedScript, Word, WordPart } from 'unbash';

/** Stands in a word for text that only running the line would give. It is a noncharacter, so no real word has it. */
export const UNKNOWN = '\uffff';

export function isKnown(word: string): boolean {
  return !word.includes(UNKNOWN);
}

export interface Scope {
  folder: string;
  variable: (name: string) => string | undefined;
  /** What a command substitution would print, if that can be told. */
  outputOf: (script: ParsedScript) => string | undefined;
}

/** Marks where the shell splits a word: at the blanks of an unquoted expansion, and between the items of a list. */
export const SPLIT = '\ufffe';

const MAX_BRACE_WORDS = 1000;

/** A word as the value of a variable or a redirection, where nothing is split or matched. */
export function valueOf(word: Word, scope: Scope): string {
  return piecesOf(word, scope)
    .map(({ text }) => text.replaceAll(SPLIT, ' '))
    .join('');
}

/** The arguments that a word becomes. */
export function expandWord(word: Word, scope: Scope): string[] {
  let spellings = [{ text: '', glob: '', hasGlob: false }];
  for (const { text, kind } of piecesOf(word, scope)) {
    const choices = kind === 'braces' ? expandBraces(text, { max: MAX_BRACE_WORDS }) : [text];
    if (spellings.length * choices.length >= MAX_BRACE_WORDS) return [UNKNOWN];
    spellings = spellings.flatMap((before) =>
      choices.map((choice) => {
        const isGlob = kind !== 'text' && /[*?[]/.test(choice);
        const glob = before.glob + (isGlob ? choice : escapePath(choice));
        return { text: before.text + choice, glob, hasGlob: before.hasGlob || isGlob };
      }),
    );
  }
  // Quotes keep an empty word, but an empty list such as "$@" is no word at all.
  const isQuoted = /["']/.test(word.text) && !/^"\$(@|\{[^}]*@\]?\})"$/.test(word.text);
  return spellings
    .flatMap(({ text, glob, hasGlob }) => {
      const matches = hasGlob && isKnown(text) ? matchesOf(glob, scope.folder) : [];
      return matches.length > 0 ? matches : text.split(SPLIT);
    })
    .filter((text) => text !== '' || isQuoted);
}

function matchesOf(glob: string, cwd: string): string[] {
  const options = { cwd, onlyFiles: false, expandDirectories: false, absolute: glob.startsWith('/') };
  return globSync(glob, options).sort();
}

interface Piece {
  text: string;
  kind: 'text' | 'glob' | 'braces';
}

function piecesOf(word: Word, scope: Scope): Piece[] {
  const pieces = word.parts?.map((part) => pieceOf(part, scope)) ?? [{ text: word.value, kind: 'text' }];
  const [first, ...rest] = pieces;
  if (!first || !/^~(\/|$)/.test(word.text)) return pieces;
  return [{ ...first, text: (scope.variable('HOME') ?? UNKNOWN) + first.text.slice(1) }, ...rest];
}

function pieceOf(part: WordPart, scope: Scope): Piece {
  if (part.type === 'Glob') return { text: part.text, kind: 'glob' };
  if (part.type === 'BraceExpansion')
    return /[$`"']/.test(part.text) ? { text: UNKNOWN, kind: 'text' } : { text: part.text, kind: 'braces' };
  const isSplit = part.type === 'SimpleExpansion' || part.type === 'ParameterExpansion';
  const text = textOf(part, scope);
  return isSplit ? { text: text.replace(/\s+/g, SPLIT), kind: 'glob' } : { text, kind: 'text' };
}

function textOf(part: WordPart, scope: Scope): string {
  if (part.type === 'Literal' || part.type === 'SingleQuoted' || part.type === 'AnsiCQuoted') return part.value;
  if (part.type === 'DoubleQuoted') return part.parts.map((inner) => textOf(inner, scope)).join('');
  if (part.type === 'SimpleExpansion') return scope.variable(part.text.slice(1)) ?? UNKNOWN;
  if (part.type === 'CommandExpansion') return (part.script && scope.outputOf(part.script)) ?? UNKNOWN;
  if (part.type !== 'ParameterExpansion' || part.operation || part.prefix) return UNKNOWN;
  return scope.variable(part.index ? `${part.parameter}[${part.index.text}]` : part.parameter) ?? UNKNOWN;
}
