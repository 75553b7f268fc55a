import { commonPath } from './common-path.ts';
import { covers } from './covers.ts';
import type { Pattern } from './parse-pattern.ts';

/** Whether some path could match both patterns, whether or not it exists. Both must treat letter case alike. */
export function overlaps(a: Pattern, b: Pattern): boolean {
  if (!mayOverlap(a, b)) return false;
  if (!a.isGlob && !b.isGlob) return covers(a, b.prefix) || covers(b, a.prefix);
  // Reading the known start on its own leaves only the wildcards to the costlier search.
  const prefix = a.prefix.length > b.prefix.length ? a.prefix : b.prefix;
  return commonPath(a.automaton(), b.automaton(), prefix) !== undefined;
}

/** About how many steps `overlaps` can take for these: none where their plain text tells them apart. */
export function overlapCost(a: Pattern, b: Pattern): number {
  if (!mayOverlap(a, b)) return 0;
  const statesOf = (pattern: Pattern): number =>
    pattern.isGlob ? Math.max(1, pattern.automaton().size - Array.from(pattern.prefix).length) : pattern.prefix.length;
  return statesOf(a) * statesOf(b);
}

function mayOverlap(a: Pattern, b: Pattern): boolean {
  if (!a.prefix.startsWith(b.prefix) && !b.prefix.startsWith(a.prefix)) return false;
  return a.endings.some((ofA) => b.endings.some((ofB) => ofA.endsWith(ofB) || ofB.endsWith(ofA)));
}
