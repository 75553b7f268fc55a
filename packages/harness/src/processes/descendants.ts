import fs from 'node:fs';
import { ps, readProcess, type ProcessInfo } from './process-table.ts';

/** Its children, theirs, and so on. */
export function descendantsOf(pid: number): ProcessInfo[] {
  const parents = listParents();
  const found = new Set([pid]);
  for (const ancestor of found) for (const [child, parent] of parents) if (parent === ancestor) found.add(child);
  return [...found].slice(1).flatMap((descendant) => readProcess(descendant) ?? []);
}

function listParents(): [pid: number, parent: number | undefined][] {
  if (process.platform === 'linux')
    return fs.readdirSync('/proc').map((name) => [Number(name), readProcess(Number(name))?.parent]);

  const table = ps('-A', '-o', 'pid=', '-o', 'ppid=');
  return [...table.matchAll(/(\d+) +(\d+)/g)].map(([, child, parent]) => [Number(child), Number(parent)]);
}
