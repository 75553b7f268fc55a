import { foldCase } from './fold-case.ts';
import type { Pattern } from './parse-pattern.ts';
import { statesAfter } from './states-after.ts';

/** Whether a pattern covers this literal path, which is relative to the worktree's root. */
export function covers(pattern: Pattern, path: string): boolean {
  const name = pattern.ignoreCase ? foldCase(path.normalize('NFC')) : path.normalize('NFC');
  if (!name.startsWith(pattern.prefix) || !name.endsWith(pattern.suffix)) return false;
  if (pattern.isGlob) return statesAfter(pattern.automaton(), name).includes(pattern.automaton().end);
  return name.length === pattern.prefix.length || name[pattern.prefix.length] === '/';
}
