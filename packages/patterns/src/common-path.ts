import type { Automaton, State } from './automaton.ts';
import { codeOf, has, sharedNameCharacter, SLASH } from './characters.ts';
import { EMPTY, NAME, segmentAfter, type Segment } from './segments.ts';
import { statesAfter } from './states-after.ts';

/**
 * A path that starts with `prefix` and that both automata accept, if there is one. It searches their product, and
 * visits each pair of states at most once for each of the four ways that a segment can read, so that `a/.` and `a//b`
 * never count as paths.
 */
export function commonPath(a: Automaton, b: Automaton, prefix = ''): string | undefined {
  const visited = new Uint8Array(a.size * b.size);
  const pending: { inA: State; inB: State; segment: Segment; path: string }[] = [];
  const visit = (inA: State, inB: State, segment: Segment, path: string): void => {
    const pair = inA.id * b.size + inB.id;
    const segments = visited[pair] ?? 0;
    if (segments & (1 << segment)) return;
    visited[pair] = segments | (1 << segment);
    pending.push({ inA, inB, segment, path });
  };
  const advance = (inA: State, inB: State, segment: Segment, path: string): void => {
    for (const nextA of inA.next) for (const nextB of inB.next) visit(nextA, nextB, segment, path);
  };

  const lastName = prefix.slice(prefix.lastIndexOf('/') + 1);
  const firstSegment = Array.from(lastName, codeOf).reduce(segmentAfter, EMPTY);
  const startsOfB = statesAfter(b, prefix);
  for (const inA of statesAfter(a, prefix)) for (const inB of startsOfB) visit(inA, inB, firstSegment, prefix);

  for (let step = pending.pop(); step; step = pending.pop()) {
    const { inA, inB, segment, path } = step;
    if (inA === a.end && inB === b.end) {
      if (segment === NAME) return path;
    } else if (!inA.characters && inA !== a.end) {
      for (const next of inA.next) visit(next, inB, segment, path);
    } else if (!inB.characters) {
      for (const next of inB.next) visit(inA, next, segment, path);
    } else if (inA.characters) {
      if (segment === NAME && has(inA.characters, SLASH) && has(inB.characters, SLASH))
        advance(inA, inB, EMPTY, `${path}/`);
      const code = sharedNameCharacter(inA.characters, inB.characters);
      if (code !== undefined) advance(inA, inB, segmentAfter(segment, code), path + String.fromCodePoint(code));
    }
  }
  return undefined;
}
