import { ANY, ANY_BUT_SLASH, codeOf, only, SLASH, type Characters } from './characters.ts';
import type { Part } from './syntax.ts';

/** Reads one of its characters on the way to each next state. Without characters, it moves on for free. */
export interface State {
  readonly id: number;
  readonly characters: Characters | undefined;
  readonly next: State[];
}

/** Its size is linear in the pattern's, since the choices of a brace share what follows them. */
export interface Automaton {
  readonly start: State;
  readonly end: State;
  readonly size: number;
}

/** The ways into the rest of a pattern, by what came just before it. */
interface Entries {
  atSegmentStart: State;
  inSegment: State;
  /** After a `**` that began a segment. Undefined unless the rest can end that segment at once. */
  afterDoubleStar?: State;
}

export function buildAutomaton(parts: Part[], coversBelow: boolean): Automaton {
  let size = 0;
  const read = (characters: Characters | undefined, ...next: State[]): State => ({ id: size++, characters, next });
  const either = (...next: State[]): State => read(undefined, ...next);
  const repeat = (characters: Characters, then: State): State => {
    const loop = either(then);
    loop.next.push(read(characters, loop));
    return loop;
  };
  const always = (state: State): Entries => ({ atSegmentStart: state, inSegment: state });

  function prepend(rest: Entries, part: Part): Entries {
    switch (part.kind) {
      case 'text': {
        if (part.character !== '/') return always(read(only(codeOf(part.character)), rest.inSegment));
        const slash = read(only(SLASH), rest.atSegmentStart);
        return { ...always(slash), afterDoubleStar: either(rest.atSegmentStart, repeat(ANY, slash)) };
      }
      case 'oneOf':
        return always(read(part.characters, rest.inSegment));
      case 'star':
        return always(repeat(ANY_BUT_SLASH, rest.inSegment));
      case 'doubleStar': {
        const star = repeat(ANY_BUT_SLASH, rest.inSegment);
        return { inSegment: star, atSegmentStart: rest.afterDoubleStar ? either(star, rest.afterDoubleStar) : star };
      }
      case 'braces': {
        const choices = part.choices.map((choice) => choice.reduceRight(prepend, rest));
        const anyChoice = (entry: keyof Entries): State =>
          either(...new Set(choices.flatMap((choice) => choice[entry] ?? [])));
        return {
          atSegmentStart: anyChoice('atSegmentStart'),
          inSegment: anyChoice('inSegment'),
          afterDoubleStar: anyChoice('afterDoubleStar'),
        };
      }
    }
  }

  const end = either();
  const anything = repeat(ANY, end);
  const last = coversBelow ? either(end, read(only(SLASH), anything)) : end;
  const start = parts.reduceRight(prepend, { ...always(last), afterDoubleStar: anything }).atSegmentStart;
  return { start, end, size };
}
