import { codeOf, DOT, SLASH } from './characters.ts';
import type { Part } from './syntax.ts';

/** How a segment reads so far: 0 is empty, 1 is `.`, 2 is `..`, and only a `NAME` may end. */
export type Segment = number;

export const EMPTY: Segment = 0;
export const NAME: Segment = 3;

export function segmentAfter(segment: Segment, code: number): Segment {
  return code === DOT ? Math.min(segment + 1, NAME) : NAME;
}

/** Whether no choice of braces spells a segment that is empty, `.` or `..`. */
export function hasOnlyNames(parts: Part[]): boolean {
  let isSound = true;
  const end = (segments: Segment[]): Segment[] => {
    isSound &&= segments.every((segment) => segment === NAME);
    return [EMPTY];
  };
  const step = (segments: Segment[], part: Part): Segment[] => {
    if (part.kind === 'braces') return [...new Set(part.choices.flatMap((choice) => choice.reduce(step, segments)))];
    if (part.kind !== 'text') return [NAME];
    const code = codeOf(part.character);
    return code === SLASH ? end(segments) : segments.map((segment) => segmentAfter(segment, code));
  };
  end(parts.reduce(step, [EMPTY]));
  return isSound;
}
