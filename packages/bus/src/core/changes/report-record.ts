import { isDeepStrictEqual } from 'node:util';
import type { BusEvent } from '@crewline/protocol';
import type { Change, ChangeReportRecord } from '@crewline/store';

type Report = ChangeReportRecord;

const eventOf = ({ project }: Report): BusEvent => ({ type: 'changes.reported', projects: [project] });

/** The part of a report that `changes` lists. The rest is the memory of what was told. */
const listedPart = ({ worktrees, conflicts }: Report): unknown => ({ worktrees, conflicts });

function isEmpty({ worktrees, conflicts, noticeIds, told }: Report): boolean {
  return [worktrees, conflicts, noticeIds, told].every((list) => list.length === 0);
}

/** What turns one state of a report into the next. It is nothing if only the times differ. */
export function storeReport(before: Report, after: Report): Change[] {
  const event = isDeepStrictEqual(listedPart(before), listedPart(after)) ? undefined : eventOf(after);
  if (!event && isDeepStrictEqual([before.noticeIds, before.told], [after.noticeIds, after.told])) return [];
  return [{ type: isEmpty(after) ? 'remove-change-report' : 'put-change-report', report: after, event }];
}

export function removeReport(report: Report): Change {
  return { type: 'remove-change-report', report, event: eventOf(report) };
}

/** Every alias in some worktrees and conflicts, once each. */
export function aliasesIn({ worktrees, conflicts }: Pick<Report, 'worktrees' | 'conflicts'>): string[] {
  const working = worktrees.flatMap(({ agents, changes }) => [
    ...agents,
    ...changes.flatMap(({ agent }) => agent ?? []),
  ]);
  return [...new Set([...working, ...conflicts.flatMap(({ agents }) => agents)])];
}
