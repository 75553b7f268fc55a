import { groupBy } from '@crewline/helpers';
import { LIMITS } from '@crewline/protocol';
import type { ChangeReportRecord } from '@crewline/store';

export type Conflict = ChangeReportRecord['conflicts'][number];

interface Edit {
  path: string;
  agent: string;
  worktree: string;
  machine: string;
}

/** The conflicts of one project: those that its machines reported, and the overlaps between machines. */
export function conflictsAmong(reports: readonly ChangeReportRecord[]): Conflict[] {
  return [...reports.flatMap(({ conflicts }) => conflicts), ...overlapsBetweenMachines(reports)];
}

/** No machine has both sides of these, so no merge can be tried. */
function overlapsBetweenMachines(reports: readonly ChangeReportRecord[]): Conflict[] {
  if (reports.length < 2) return [];
  const edits = reports.flatMap(({ machine, worktrees }) =>
    worktrees.flatMap(({ path: worktree, changes }) =>
      changes.flatMap(({ path, agent }): Edit[] => (agent === null ? [] : [{ path, agent, worktree, machine }])),
    ),
  );

  const overlaps = new Map<string, Omit<Conflict, 'paths'> & { paths: Set<string> }>();
  for (const [path, editsOfPath] of groupBy(edits, (edit) => edit.path)) {
    for (const [a, b] of pairsOf(editsOfPath)) {
      const sides: Pick<Conflict, 'agents' | 'worktrees'> = {
        agents: [a.agent, b.agent],
        worktrees: [a.worktree, b.worktree],
      };
      const key = JSON.stringify(sides);
      const overlap = overlaps.get(key) ?? { ...sides, kind: 'untried', paths: new Set() };
      overlap.paths.add(path);
      overlaps.set(key, overlap);
    }
  }
  return [...overlaps.values()].map((overlap) => ({ ...overlap, paths: [...overlap.paths] }));
}

/**
 * Pairs each edit of one file with the first few from other machines. So everyone who changed the file hears of it, and
 * the work stays linear even where a hundred agents did.
 */
function* pairsOf(edits: readonly Edit[]): Iterable<[Edit, Edit]> {
  for (const [machine, own] of groupBy(edits, (edit) => edit.machine)) {
    const others = edits
      .slice(0, own.length + LIMITS.conflictsEach)
      .filter((edit) => edit.machine !== machine)
      .slice(0, LIMITS.conflictsEach);
    for (const a of own) for (const b of others) if (a.agent !== b.agent) yield a.agent < b.agent ? [a, b] : [b, a];
  }
}
