import { ANY_BUT_SLASH, characterClass, codeOf, type Characters } from './characters.ts';
import { invalidPattern } from './invalid-pattern.ts';

export type Part =
  | { kind: 'text'; character: string }
  | { kind: 'oneOf'; characters: Characters }
  | { kind: 'star' }
  /** Crosses folders only where it is a whole segment, which can differ between the choices of a brace. */
  | { kind: 'doubleStar' }
  | { kind: 'braces'; choices: Part[][] };

const AS_TEXT = 'put a backslash before it to mean the character itself.';
const SEQUENCE = /^(?:-?\d+\.\.-?\d+|[a-z]\.\.[a-z])(?:\.\.-?\d+)?$/i;

const textPart = (character: string): Part => ({ kind: 'text', character });

/** The text before the first wildcard, and how many parts that is. */
export function leadingText(parts: Part[]): { text: string; count: number } {
  let text = '';
  let count = 0;
  for (const part of parts) {
    if (part.kind !== 'text') break;
    text += part.character;
    count++;
  }
  return { text, count };
}

export function readParts(text: string): Part[] {
  return new Reader(text).sequence(false);
}

class Reader {
  readonly #text: string;
  readonly #characters: string[];
  #position = 0;

  constructor(text: string) {
    this.#text = text;
    this.#characters = Array.from(text);
  }

  sequence(isInBraces: boolean): Part[] {
    const parts: Part[] = [];
    for (let next = this.#peek(); next !== undefined; next = this.#peek()) {
      if (isInBraces && (next === ',' || next === '}')) break;
      this.#position++;
      parts.push(...this.#partsFrom(next));
    }
    return parts;
  }

  #partsFrom(character: string): Part[] {
    let stars = character === '*' ? 1 : 0;
    while (stars > 0 && this.#take('*')) stars++;
    if ('?*+@!'.includes(character) && this.#peek() === '(') {
      this.#refuse(
        `has the extended glob ${character}(…), which is not supported. Use braces, as in {a,b}, or write \\( to mean a parenthesis.`,
      );
    }
    if (stars > 0) return [{ kind: stars === 2 ? 'doubleStar' : 'star' }];
    if (character === '?') return [{ kind: 'oneOf', characters: ANY_BUT_SLASH }];
    if (character === '[') return [{ kind: 'oneOf', characters: this.#class() }];
    if (character === '{') return this.#braces();
    return [textPart(character === '\\' ? this.#escaped() : character)];
  }

  #braces(): Part[] {
    const start = this.#position;
    const first = this.sequence(true);
    const choices = [first];
    while (this.#take(',')) choices.push(this.sequence(true));
    if (!this.#take('}')) this.#refuse(`has a { that is never closed. Close it, or ${AS_TEXT}`);
    if (choices.length > 1) return [{ kind: 'braces', choices }];
    if (SEQUENCE.test(this.#characters.slice(start, this.#position - 1).join('')))
      this.#refuse('has a sequence in braces, which is not supported. List the choices, as in {1,2,3}, or use [1-3].');
    // As in a shell, braces without a comma are text.
    return [textPart('{'), ...first, textPart('}')];
  }

  #class(): Characters {
    const isNegated = this.#take('!') || this.#take('^');
    const ranges: [number, number][] = [];
    // A ] that comes first is a member.
    do {
      const first = this.#member();
      const last = this.#peek(1) !== ']' && this.#take('-') ? this.#member() : first;
      if (last < first) this.#refuse('has a range that runs backwards. Put its lower end first, as in [a-z].');
      ranges.push([first, last]);
    } while (!this.#take(']'));
    return characterClass(ranges, isNegated);
  }

  #member(): number {
    const character = this.#characters[this.#position++];
    if (character === undefined || character === '/')
      this.#refuse(`has a [ that is not closed within its segment. Close it, or ${AS_TEXT}`);
    if (character === '[' && this.#peek() === ':')
      this.#refuse('has a named class, which is not supported. Use ranges, as in [a-z0-9].');
    return codeOf(character === '\\' ? this.#escaped() : character);
  }

  #escaped(): string {
    const character = this.#characters[this.#position++];
    if (character === undefined || character === '/')
      this.#refuse('has a backslash that escapes nothing. Separate folders with /, and write \\\\ for a backslash.');
    return character;
  }

  #peek(ahead = 0): string | undefined {
    return this.#characters[this.#position + ahead];
  }

  #take(character: string): boolean {
    if (this.#peek() !== character) return false;
    this.#position++;
    return true;
  }

  #refuse(causeAndFix: string): never {
    throw invalidPattern(this.#text, causeAndFix);
  }
}
