import { commonPath } from './common-path.ts';
import { covers } from './covers.ts';
import type { Pattern } from './parse-pattern.ts';

/** Whether some path could match both patterns, whether or not it exists. Both must treat letter case alike. */
export function overlaps(a: Pattern, b: Pattern): boolean {
  if (!a.prefix.startsWith(b.prefix) && !b.prefix.startsWith(a.prefix)) return false;
  if (!a.suffix.endsWith(b.suffix) && !b.suffix.endsWith(a.suffix)) return false;
  if (!a.isGlob && !b.isGlob) return covers(a, b.prefix) || covers(b, a.prefix);
  // Reading the known start on its own leaves only the wildcards to the costlier search.
  const prefix = a.prefix.length > b.prefix.length ? a.prefix : b.prefix;
  return commonPath(a.automaton(), b.automaton(), prefix) !== undefined;
}
