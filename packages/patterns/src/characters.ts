type Range = readonly [first: number, last: number];

/** A set of code points, as ranges in order of their first. */
export type Characters = readonly Range[];

export const DOT = 0x2e;
export const SLASH = 0x2f;
const LAST = 0x10ffff;

export const ANY: Characters = [[1, LAST]];
export const ANY_BUT_SLASH: Characters = allBut([]);

export function codeOf(character: string): number {
  return character.codePointAt(0) ?? 0;
}

export function only(code: number): Characters {
  return [[code, code]];
}

/** A class never matches a slash, whether it is negated or has a range around it. */
export function characterClass(ranges: Characters, isNegated: boolean): Characters {
  return isNegated ? allBut(ranges) : allBut(allBut(ranges));
}

function allBut(ranges: Characters): Characters {
  const rest: Range[] = [];
  let next = 1;
  for (const [first, last] of [...ranges, [SLASH, SLASH] as const].sort(([a], [b]) => a - b)) {
    if (first > next) rest.push([next, first - 1]);
    next = Math.max(next, last + 1);
  }
  return next > LAST ? rest : [...rest, [next, LAST]];
}

export function has(characters: Characters, code: number): boolean {
  for (const range of characters) if (code <= range[1]) return code >= range[0];
  return false;
}

/** A character of both sets that is not a slash, and is a dot only where they share no other. */
export function sharedNameCharacter(a: Characters, b: Characters): number | undefined {
  let dot: number | undefined;
  for (let inA = 0, inB = 0; ;) {
    const ofA = a[inA];
    const ofB = b[inB];
    if (ofA === undefined || ofB === undefined) return dot;
    const last = Math.min(ofA[1], ofB[1]);
    for (let code = Math.max(ofA[0], ofB[0]); code <= last; code++) {
      if (code === DOT) dot = DOT;
      else if (code !== SLASH) return code;
    }
    if (ofA[1] === last) inA++;
    else inB++;
  }
}
