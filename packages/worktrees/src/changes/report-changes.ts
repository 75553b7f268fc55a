import { hash } from 'node:crypto';
import path from 'node:path';
import { findWorkingTree } from '@crewline/git';
import { shortHash } from '@crewline/helpers';
import { writeAtomically, type Environment } from '@crewline/home';
import { projectAt } from '@crewline/identity';
import { LIMITS, type Bus, type Input } from '@crewline/protocol/wire';
import { aliasOf } from '../agents/local-agents.ts';
import { readState } from '../files.ts';
import { machineId } from '../machine-id.ts';
import { surveyMachine, type Machine } from '../machine.ts';
import { latestSnapshotWith } from '../snapshots/snapshot-store.ts';
import { listRecords, type ChangeRecord } from './change-record.ts';
import { findConflicts, type Verdict } from './find-conflicts.ts';
import { inspectWorktree, readerFor } from './inspect-worktree.ts';
import { knownWorktrees } from './known-worktrees.ts';

type Report = Input<'reportChanges'>;
type Reporter = Pick<Bus, 'reportChanges'>;

/** What the last report of a project said, so that nothing is said or tried twice. */
interface Reported {
  digest?: string;
  at?: number;
  noticeIds?: string[];
  verdicts?: Record<string, Verdict>;
}

/** A bus that was restored or replaced has the changes again after this long. */
const REPEAT_AFTER_MS = 10 * 60_000;

/** Tells the bus what the records say of the project of this folder. It runs git only for trial merges. */
export async function reportChanges(
  machine: Machine,
  bus: Reporter,
  folder: string,
  { isForced = false, notices: extra = [] }: { isForced?: boolean; notices?: Report['notices'] } = {},
): Promise<void> {
  const { env, home } = machine;
  const { key } = projectAt(folder, env);
  const file = path.join(home.worktrees, `${shortHash(key)}.reported`);
  const last = (readState(file) ?? {}) as Reported;
  const at = Date.now();
  const records = recordsOf(machine, folder);

  const { conflicts, verdicts, isComplete } = findConflicts(machine, records, last.verdicts ?? {});
  const endings = records.flatMap((record) => record.endings.map((ending) => ({ ...ending, record })));
  const notices = endings
    .filter(({ id }) => !last.noticeIds?.includes(id))
    .flatMap(({ id, kind, paths, record, at: endedAt, ...parties }) => {
      const [agent, by] = [aliasOf(parties.agent), aliasOf(parties.by)];
      const snapshot = kind === 'discarded' ? latestSnapshotWith(home, record.worktree, paths, endedAt) : undefined;
      return agent && by ? { id, kind, agent, by, paths: paths.slice(0, LIMITS.changesReported), snapshot } : [];
    });
  const state = { worktrees: describeWorktrees(machine, records), conflicts: withinLimit(conflicts) };
  const digest = hash('sha1', JSON.stringify(state));
  const isKnown = digest === last.digest && at - (last.at ?? 0) < REPEAT_AFTER_MS;
  const isSent = isForced || !isKnown || notices.length + extra.length > 0;
  if (isSent) {
    const all = [...extra, ...notices].slice(0, LIMITS.changeNotices);
    // An agent that was given its project by name reports to that one from any folder, and must not replace its report.
    await bus.reportChanges({ machine: `${machineId(home)}-${shortHash(key)}`, at, ...state, notices: all });
  }
  const reported: Reported = { digest, at: isSent ? at : last.at, noticeIds: endings.map(({ id }) => id), verdicts };
  if (JSON.stringify(reported) !== JSON.stringify(last)) writeAtomically(file, JSON.stringify(reported));
  if (!isComplete && machine.deadline === undefined) await reportChanges(machine, bus, folder);
}

/** Looks at each worktree of the folder's project on this machine, so that the bus's list is true at this moment. */
export async function refreshChanges(env: Environment, bus: Reporter, folder: string): Promise<void> {
  const machine = surveyMachine(env);
  const own = findWorkingTree(folder);
  const isInProject = isInProjectOf(folder, env);
  const others = knownWorktrees(machine).filter(({ root }) => root !== own?.root && isInProject(root));
  const trees = own ? [own, ...others] : others;
  for (const tree of trees) inspectWorktree(machine, readerFor(machine, tree));
  if (trees.length > 0) await reportChanges(machine, bus, folder, { isForced: true });
}

function isInProjectOf(folder: string, env: Environment): (worktree: string) => boolean {
  const { key } = projectAt(folder, env);
  return (worktree) => projectAt(worktree, env).key === key;
}

function recordsOf({ home, env }: Machine, folder: string): ChangeRecord[] {
  const isInProject = isInProjectOf(folder, env);
  return listRecords(home)
    .filter(({ worktree }) => isInProject(worktree))
    .sort((a, b) => b.checkedAt - a.checkedAt)
    .slice(0, LIMITS.worktreesReported)
    .sort((a, b) => a.worktree.localeCompare(b.worktree));
}

function describeWorktrees({ live }: Machine, records: readonly ChangeRecord[]): Report['worktrees'] {
  const all = records.map((record) => ({
    record,
    changes: record.files
      .filter(({ state }) => state === 'changed')
      .flatMap(({ path: file, editors }) =>
        editors.map(({ agent, at }) => ({ path: file, agent: aliasOf(agent), at: new Date(at).toISOString() })),
      ),
  }));
  // Where there are too many, those of nobody known are left out first.
  const kept = new Set(
    all
      .flatMap(({ changes }) => changes.filter((change) => change.path.length <= LIMITS.pathLength))
      .sort((a, b) => Number(a.agent === null) - Number(b.agent === null))
      .slice(0, LIMITS.changesReported),
  );
  return all.map(({ record: { worktree, branch }, changes }) => ({
    path: worktree,
    branch,
    agents: [...live].flatMap(([agent, where]) => (where === worktree ? (aliasOf(agent) ?? []) : [])).sort(),
    changes: changes.filter((change) => kept.has(change)),
    more: changes.filter((change) => !kept.has(change)).length,
  }));
}

function withinLimit(conflicts: Report['conflicts']): Report['conflicts'] {
  let room: number = LIMITS.changesReported;
  return conflicts
    .toSorted((a, b) => Number(b.kind === 'conflict') - Number(a.kind === 'conflict'))
    .flatMap((conflict) => {
      const paths = conflict.paths.slice(0, room);
      room -= paths.length;
      return paths.length > 0 ? { ...conflict, paths } : [];
    });
}
