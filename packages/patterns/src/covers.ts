import { foldCase } from './fold-case.ts';
import type { Pattern } from './parse-pattern.ts';
import { statesAfter } from './states-after.ts';

/** Whether a pattern covers this literal path, which is relative to the worktree's root. */
export function covers(pattern: Pattern, path: string): boolean {
  return coversSpelling(pattern, spellingOf(path, pattern.ignoreCase));
}

/** A path as patterns read it. For a path that is compared with many, this is worked out once. */
export function spellingOf(path: string, ignoreCase: boolean): string {
  return ignoreCase ? foldCase(path.normalize('NFC')) : path.normalize('NFC');
}

export function coversSpelling(pattern: Pattern, name: string): boolean {
  if (!name.startsWith(pattern.prefix) || !name.includes(pattern.infix)) return false;
  if (!pattern.endings.some((ending) => name.endsWith(ending))) return false;
  if (pattern.isGlob) return statesAfter(pattern.automaton(), name).includes(pattern.automaton().end);
  return name.length === pattern.prefix.length || name[pattern.prefix.length] === '/';
}
