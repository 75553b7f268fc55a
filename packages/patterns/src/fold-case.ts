import { codeOf, has, type Characters } from './characters.ts';
import type { Part } from './syntax.ts';

/** No later code point has an upper or a lower case. */
const LAST_CASED = 0x1e943;

/** Each character that folds to another, with that other. It is built when a class is first folded. */
let foldings: (readonly [from: number, to: number])[] | undefined;

/** Going through upper case joins letters that have two lower forms, such as σ and ς. One character stays one. */
function foldCharacter(character: string): string {
  const candidates = [character.toUpperCase().toLowerCase(), character.toLowerCase()];
  return candidates.find(({ length }) => length === character.length) ?? character;
}

/** One spelling for all the texts that differ only in letter case. */
export function foldCase(text: string): string {
  return /^[ -~]*$/.test(text) ? text.toLowerCase() : Array.from(text, foldCharacter).join('');
}

/** The parts of a pattern that matches a folded path wherever these match some spelling of it. */
export function foldParts(parts: Part[]): Part[] {
  return parts.map((part) => {
    if (part.kind === 'text') return { ...part, character: foldCharacter(part.character) };
    if (part.kind === 'oneOf') return { ...part, characters: withFolded(part.characters) };
    return part.kind === 'braces' ? { ...part, choices: part.choices.map(foldParts) } : part;
  });
}

function withFolded(characters: Characters): Characters {
  foldings ??= listFoldings();
  const added = new Set(foldings.flatMap(([from, to]) => (has(characters, from) && !has(characters, to) ? to : [])));
  return [...characters, ...[...added].map((code) => [code, code] as const)].sort(([a], [b]) => a - b);
}

function listFoldings(): [from: number, to: number][] {
  const found: [number, number][] = [];
  for (let code = 0; code <= LAST_CASED; code++) {
    const character = String.fromCodePoint(code);
    if (!/\p{Changes_When_Casemapped}/u.test(character)) continue;
    const folded = codeOf(foldCharacter(character));
    if (folded !== code) found.push([code, folded]);
  }
  return found;
}
