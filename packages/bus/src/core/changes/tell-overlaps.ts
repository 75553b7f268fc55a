import { groupBy } from '@crewline/helpers';
import { LIMITS } from '@crewline/protocol';
import type { Change, ChangeReportRecord, OverlapNotice } from '@crewline/store';
import type { Batch, Plan } from '../../engine/batch.ts';
import { busNotice, sentIds } from '../mail/bus-notice.ts';
import { messageWithId } from '../mail/message-file.ts';
import { withdraw } from '../mail/withdraw.ts';
import { conflictsAmong } from './find-conflicts.ts';
import { describeOverlaps, type Overlap } from './overlap-mail.ts';

type Report = ChangeReportRecord;
type Pair = Pick<OverlapNotice, 'reader' | 'other'>;

/** How many paths a report remembers that were told of and overlap no longer. */
const MAX_PAST_PATHS = 2 * LIMITS.changesReported;

const pairOf = ({ reader, other }: Pair): string => `${reader} ${other}`;
const keyOf = (pair: Pair, path: string): string => `${pairOf(pair)} ${path}`;

/**
 * Tells each agent once of each file that another has changed too, and withdraws what is no longer true. It gives the
 * project's reports, `own` first, with what they now remember.
 */
export async function tellOfOverlaps(batch: Batch, own: Report, others: readonly Report[]): Promise<Plan<Report[]>> {
  const reports = [own, ...others];
  const overlaps = overlapsAmong(reports);
  const earlier = reports.flatMap(({ told }) => told);
  const sent = await sendNews(batch, untold([...overlaps.values()], earlier), reports);
  const changes = [...sent.changes];

  // A notice of a conflict takes the place of the one that called it an overlap.
  const toldAgain = new Set(sent.result.flatMap((notice) => notice.paths.map(({ path }) => keyOf(notice, path))));
  const isStillTrue = (key: string): boolean => overlaps.has(key) && !toldAgain.has(key);
  const result: Report[] = [];
  for (const report of reports) {
    const kept = await withdrawUntrue(batch, report.told, isStillTrue);
    changes.push(...kept.changes);
    const told = report === own ? [...kept.result, ...sent.result] : kept.result;
    result.push({ ...report, told: forgetOldest(told, overlaps) });
  }
  return { changes, result };
}

/** Each conflicting path, once from each side. Where two worktrees disagree about it, a real conflict counts. */
function overlapsAmong(reports: readonly Report[]): Map<string, Overlap> {
  const overlaps = new Map<string, Overlap>();
  for (const { agents, worktrees, paths, kind } of conflictsAmong(reports)) {
    const sides = [
      { reader: agents[0], other: agents[1], ownWorktree: worktrees[0], otherWorktree: worktrees[1] },
      { reader: agents[1], other: agents[0], ownWorktree: worktrees[1], otherWorktree: worktrees[0] },
    ];
    for (const side of sides) {
      for (const path of paths) {
        const key = keyOf(side, path);
        if (kind === 'conflict' || !overlaps.has(key)) overlaps.set(key, { ...side, path, kind });
      }
    }
  }
  return overlaps;
}

function untold(overlaps: readonly Overlap[], earlier: readonly OverlapNotice[]): Overlap[] {
  const [told, toldAsConflict] = [new Set<string>(), new Set<string>()];
  for (const notice of earlier) {
    for (const { path, isConflict } of notice.paths) {
      told.add(keyOf(notice, path));
      if (isConflict) toldAsConflict.add(keyOf(notice, path));
    }
  }
  return overlaps.filter((each) => !(each.kind === 'conflict' ? toldAsConflict : told).has(keyOf(each, each.path)));
}

async function sendNews(batch: Batch, news: Overlap[], reports: readonly Report[]): Promise<Plan<OverlapNotice[]>> {
  const agents = await batch.agents([...new Set(news.flatMap(({ reader, other }) => [reader, other]))]);
  const present = new Map(agents.filter(({ presence }) => presence !== 'departed').map((each) => [each.alias, each]));
  const plan: Plan<OverlapNotice[]> = { changes: [], result: [] };
  for (const overlaps of groupBy(news, pairOf).values()) {
    const first = overlaps[0];
    const { reader, other } = first;
    const to = present.get(reader);
    if (!to || !present.has(other)) continue;
    const mail = busNotice(batch, to, describeOverlaps(first, overlaps, reports));
    const paths = overlaps.map(({ path, kind }) => ({ path, isConflict: kind === 'conflict' }));
    plan.changes.push(...mail);
    plan.result.push(...sentIds(mail).map((id) => ({ id, reader, other, paths, isRead: false })));
  }
  return plan;
}

/** A notice that is withdrawn is also forgotten. Its reader never saw it, and must be told if the overlap comes back. */
async function withdrawUntrue(
  batch: Batch,
  notices: readonly OverlapNotice[],
  isStillTrue: (key: string) => boolean,
): Promise<Plan<OverlapNotice[]>> {
  const changes: Change[] = [];
  const kept: OverlapNotice[] = [];
  for (const notice of notices) {
    if (notice.isRead || notice.paths.some(({ path }) => isStillTrue(keyOf(notice, path)))) {
      kept.push(notice);
      continue;
    }
    const message = await messageWithId(batch, notice.id);
    const withdrawal = message ? await withdraw(batch, message, [notice.reader]) : [];
    changes.push(...withdrawal);
    if (withdrawal.length === 0) kept.push({ ...notice, isRead: true });
  }
  return { changes, result: kept };
}

/** A path that still overlaps is never forgotten, since it would be told again at once. */
function forgetOldest(notices: readonly OverlapNotice[], overlaps: ReadonlyMap<string, Overlap>): OverlapNotice[] {
  let room = MAX_PAST_PATHS;
  const newestFirst = notices.toReversed().map((notice) => {
    const paths = notice.paths.filter(({ path }) => overlaps.has(keyOf(notice, path)) || room-- > 0);
    return { ...notice, paths };
  });
  return newestFirst.filter(({ paths }) => paths.length > 0).reverse();
}
