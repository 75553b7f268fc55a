import type { Automaton, State } from './automaton.ts';
import { codeOf, has } from './characters.ts';

/** Where an automaton can be after this text. It follows every way at once, so no pattern can make it backtrack. */
export function statesAfter({ start, end, size }: Automaton, text: string): State[] {
  const reachedAt = new Array<number>(size).fill(-1);
  let position = 0;
  let states: State[] = [];
  const reach = (state: State): void => {
    if (reachedAt[state.id] === position) return;
    reachedAt[state.id] = position;
    if (state.characters || state === end) states.push(state);
    else state.next.forEach(reach);
  };

  reach(start);
  for (const character of text) {
    if (states.length === 0) break;
    const code = codeOf(character);
    const before = states;
    states = [];
    position++;
    for (const { characters, next } of before) if (characters && has(characters, code)) next.forEach(reach);
  }
  return states;
}
