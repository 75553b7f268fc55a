import type { ProcessInfo } from './process-info.ts';
import { processSource, readProcess } from './process-table.ts';

/** Its children, theirs, and so on. */
export function descendantsOf(pid: number): ProcessInfo[] {
  const parents = processSource.listParents();
  const found = new Set([pid]);
  for (const ancestor of found) for (const [child, parent] of parents) if (parent === ancestor) found.add(child);
  return [...found].slice(1).flatMap((descendant) => readProcess(descendant) ?? []);
}
