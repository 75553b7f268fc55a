import type { Output, ParsedInput } from '@crewline/protocol';
import type { AgentRecord, Change, ChangeReportKey, ChangeReportRecord } from '@crewline/store';
import type { Batch } from '../../engine/batch.ts';
import { isHuman, userOf, userOfCaller } from '../access/owners.ts';
import { checkProject, coversAgent } from '../access/project-scope.ts';
import { notJoined, recognise, type Actor } from '../agents/actor.ts';
import { putAgent } from '../agents/agent-record.ts';
import { noProject, projectOfFiles } from '../agents/own-project.ts';
import type { Call, Runtime } from '../runtime.ts';
import { sendMachineNotices } from './machine-notices.ts';
import { aliasesIn, storeReport } from './report-record.ts';
import { tellOfOverlaps } from './tell-overlaps.ts';

type Input = ParsedInput<'reportChanges'>;
type Agents = ReadonlyMap<string, AgentRecord>;

/** No request is on its way for this long. After it, an earlier time means that the machine's clock was set back. */
const MAX_DELAY_MS = 5 * 60_000;

export function reportChanges(runtime: Runtime, input: Input, { caller }: Call): Promise<Output<'reportChanges'>> {
  return runtime.write(async (batch) => {
    // A report speaks for a machine, so it is no sign that its caller is at work.
    const actor = await recognise(batch, caller);
    if (actor.kind === 'outsider') throw notJoined(actor);
    const chosen = await projectOfFiles(batch, actor, caller);
    if (!chosen) throw noProject();
    const project = checkProject(actor, chosen.name);
    const owner = userOfCaller(actor, caller);
    const agents = await ownAgentsIn(batch, actor, owner, input);

    const stored = await batch.read((store) => store.listChangeReports(project));
    const before =
      stored.find((report) => report.owner === owner && report.machine === input.machine) ??
      emptyReport({ project, owner, machine: input.machine }, input.at, batch.now);
    const others = stored.filter((report) => report !== before);
    const isLate = input.at < before.at && Math.abs(batch.now - before.receivedAt) < MAX_DELAY_MS;
    const current = isLate ? before : { ...before, ...contentOf(input, agents), at: input.at, receivedAt: batch.now };

    const notices = await sendMachineNotices(batch, current, input.notices, agents);
    const overlaps = await tellOfOverlaps(batch, notices.result, others);
    const writes = [before, ...others].flatMap((report, index) =>
      storeReport(report, overlaps.result[index] ?? report),
    );
    const changes = [
      ...(writes.length > 0 ? chosen.changes : []),
      ...writes,
      ...(isLate ? [] : followBranches(input, agents)),
      ...notices.changes,
      ...overlaps.changes,
    ];
    return { changes, result: {} };
  });
}

function emptyReport(key: ChangeReportKey, at: number, receivedAt: number): ChangeReportRecord {
  return { ...key, at, receivedAt, worktrees: [], conflicts: [], noticeIds: [], told: [] };
}

/** The agents that a report names and may speak of, which are those of the caller's own person. */
async function ownAgentsIn(batch: Batch, actor: Actor, owner: string, input: Input): Promise<Agents> {
  const inNotices = input.notices.flatMap((notice) =>
    notice.kind === 'snapshot_failed' ? [] : [notice.agent, notice.by],
  );
  const named = await batch.agents([...new Set([...aliasesIn(input), ...inNotices])]);
  const own = named.filter((agent) => !isHuman(agent) && userOf(agent) === owner && coversAgent(actor, agent));
  return new Map(own.map((agent) => [agent.alias, agent]));
}

function contentOf(input: Input, agents: Agents): Pick<ChangeReportRecord, 'worktrees' | 'conflicts'> {
  const conflicts = input.conflicts.filter(({ agents: [a, b] }) => a !== b && agents.has(a) && agents.has(b));
  const inConflict = new Set(conflicts.flatMap(({ worktrees }) => worktrees));
  const worktrees = input.worktrees
    .filter(({ path, changes, more }) => changes.length + more > 0 || inConflict.has(path))
    .map((worktree) => ({
      ...worktree,
      agents: worktree.agents.filter((alias) => agents.has(alias)),
      changes: worktree.changes.map((change) => (agents.has(change.agent ?? '') ? change : { ...change, agent: null })),
    }));
  return { worktrees, conflicts };
}

/** An idle agent runs no hook, so only another's report can say that the branch under it has changed. */
function followBranches({ worktrees }: Input, agents: Agents): Change[] {
  return worktrees.flatMap(({ path, branch, agents: aliases }) =>
    [...new Set(aliases)].flatMap((alias) => {
      const agent = agents.get(alias);
      if (agent?.place?.worktree !== path || agent.place.branch === branch) return [];
      return putAgent({ ...agent, place: { worktree: path, branch } }, 'agent.branch', branch ?? undefined);
    }),
  );
}
