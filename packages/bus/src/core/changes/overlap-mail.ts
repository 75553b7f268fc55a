import type { Priority } from '@crewline/format';
import type { ChangeConflict } from '@crewline/protocol';
import type { ChangeReportRecord } from '@crewline/store';
import { pathList } from '../mail/bus-notice.ts';

/** One file that two agents have changed, as one of them sees it. */
export interface Overlap {
  reader: string;
  other: string;
  ownWorktree: string;
  otherWorktree: string;
  path: string;
  kind: ChangeConflict['kind'];
}

const VERDICTS: [Overlap['kind'], string][] = [
  ['conflict', 'A trial merge failed, so your changes to these files conflict:'],
  ['overlap', 'A trial merge of these files was clean, so they do not conflict yet:'],
  ['untried', 'A trial merge of these files could not be tried, so they may conflict:'],
];

/** It names no branch and no worktree, since another agent chose those names. The reader changed each path itself. */
export function describeOverlaps(
  pair: Overlap,
  overlaps: readonly Overlap[],
  reports: readonly ChangeReportRecord[],
): { subject: string; body: string; priority: Priority } {
  const { other } = pair;
  const lists = VERDICTS.flatMap(([kind, verdict]) => {
    const paths = overlaps.filter((overlap) => overlap.kind === kind).map(({ path }) => path);
    return paths.length > 0 ? [verdict, pathList(paths)] : [];
  });
  const isConflict = overlaps.some(({ kind }) => kind === 'conflict');
  const paragraphs = [
    `${other} has changed some of the same files as you, in another worktree${branchInWords(pair, reports)}.`,
    ...lists,
    `Agree with ${other} on who changes what before you go on with them. \`crewline changes ${other}\` lists its changes.`,
  ];
  return {
    subject: isConflict ? `Your changes conflict with ${other}'s` : `${other} has changed the same files as you`,
    body: `${paragraphs.join('\n\n')}\n`,
    priority: isConflict ? 'urgent' : 'normal',
  };
}

function branchInWords(pair: Overlap, reports: readonly ChangeReportRecord[]): string {
  const worktrees = reports.flatMap((report) => report.worktrees);
  // Two machines may each have a worktree at the same path.
  const branchOf = (alias: string, worktree: string): string | null | undefined =>
    worktrees.find(
      ({ path, agents, changes }) =>
        path === worktree && (agents.includes(alias) || changes.some(({ agent }) => agent === alias)),
    )?.branch;
  const [own, theirs] = [branchOf(pair.reader, pair.ownWorktree), branchOf(pair.other, pair.otherWorktree)];
  if (theirs === null) return ', with no branch checked out';
  if (own === undefined || theirs === undefined) return '';
  return own === theirs ? ', on the same branch' : ', on another branch';
}
