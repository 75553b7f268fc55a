import { LIMITS, quote, type ParsedInput } from '@crewline/protocol';
import type { AgentRecord, Change, ChangeReportRecord } from '@crewline/store';
import type { Batch, Plan } from '../../engine/batch.ts';
import { userRecordOf } from '../access/owners.ts';
import { busNotice, pathList } from '../mail/bus-notice.ts';

type Notice = ParsedInput<'reportChanges'>['notices'][number];

const MAX_IDS = 5 * LIMITS.changeNotices;

/** Sends each notice that a machine asks for, once. Gives its report with their ids. */
export async function sendMachineNotices(
  batch: Batch,
  report: ChangeReportRecord,
  notices: readonly Notice[],
  agents: ReadonlyMap<string, AgentRecord>,
): Promise<Plan<ChangeReportRecord>> {
  const ids = new Set(report.noticeIds);
  const changes: Change[] = [];
  for (const notice of notices) {
    if (ids.has(notice.id)) continue;
    ids.add(notice.id);
    if (notice.kind === 'snapshot_failed') {
      changes.push(...tellOfFailure(batch, await userRecordOf(batch, report), notice));
      continue;
    }
    const reader = agents.get(notice.agent);
    const by = agents.has(notice.by) ? notice.by : 'Somebody';
    const tell = notice.kind === 'committed' ? tellOfCommit : tellOfLoss;
    if (reader) changes.push(...tell(batch, reader, { ...notice, by }));
  }
  return { changes, result: { ...report, noticeIds: [...ids].slice(-MAX_IDS) } };
}

/** Its paths may stand in a notice, since they are of files that the reader changed. */
type FileNotice = Exclude<Notice, { kind: 'snapshot_failed' }>;

function tellOfCommit(batch: Batch, reader: AgentRecord, { by, paths }: FileNotice): Change[] {
  return busNotice(batch, reader, {
    subject: `${by} committed files that you had changed too`,
    body: `${by} committed these files, which you had both changed:\n\n${pathList(paths)}\n\nThat commit may hold your changes to them. Look at it with \`git log\` before you commit yours.\n`,
    priority: 'low',
  });
}

function tellOfLoss(batch: Batch, reader: AgentRecord, { by, paths, snapshot }: FileNotice): Change[] {
  const remedy =
    snapshot === undefined
      ? 'No snapshot is known to hold them. Look with `crewline snapshot list`, or make them again.'
      : `Bring back their last saved version with \`crewline snapshot restore ${snapshot} PATH...\`. Then check them, since that lacks whatever you changed after the snapshot was taken.`;
  return busNotice(batch, reader, {
    subject: `${by} discarded your uncommitted changes`,
    body: `${by} ran something that removed your uncommitted changes to these files:\n\n${pathList(paths)}\n\n${remedy}\n`,
    priority: 'urgent',
  });
}

function tellOfFailure(batch: Batch, person: AgentRecord, notice: Exclude<Notice, FileNotice>): Change[] {
  return busNotice(batch, person, {
    subject: 'A snapshot failed',
    body: `A snapshot of the worktree ${quote(notice.worktree)} failed: ${quote(notice.reason)}\n\nIts latest uncommitted work cannot be restored if it is lost. Remove the cause, or commit that work.\n`,
  });
}
