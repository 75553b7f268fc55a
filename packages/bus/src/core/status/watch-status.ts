import type { AgentRecord, Change } from '@crewline/store';
import { MAX_SLEEP_MS, runJob, sleep } from '../../engine/background.ts';
import type { Batch } from '../../engine/batch.ts';
import { untilCommit } from '../../engine/until-commit.ts';
import { hasRunner, putAgent } from '../agents/agent-record.ts';
import type { Runtime } from '../runtime.ts';
import { isInTurn, openPromptsOf, withActivity } from './activity.ts';
import { DEATH_GRACE_MS, hasVanished, planDeath, tasksWaitingFor } from './death.ts';
import { isLongSilent, planNoProgress } from './progress.ts';
import { withoutStall, withStall } from './stall.ts';

/** On some harnesses Esc ends a turn with no sign at all, so after this long a silent turn may be over. */
const SILENT_TURN_MS = 5 * 60_000;

/** A recovery that has been due for this long has nothing to carry it out. */
const UNTAKEN_RETRY_MS = 30_000;

const MIN_SLEEP_MS = 250;

/** Makes the changes of status that only the passing of time brings about. Runs until the bus stops. */
export function watchStatus(runtime: Runtime): Promise<void> {
  const { store, clock } = runtime;
  const candidates = untilCommit(runtime, async () => {
    const holders = new Set(await store.listHolders());
    const present = await store.listAgents({ includeDeparted: false });
    return { holders, agents: present.filter((agent) => holders.has(agent.alias) || isInTurn(agent) || agent.stall) };
  });
  return runJob(runtime, async () => {
    await sleep(
      runtime,
      Math.max(MIN_SLEEP_MS, Math.min(MAX_SLEEP_MS, (1000 * runtime.recovery().noProgressSeconds) / 4)),
    );
    const { holders, agents } = await candidates();
    const now = clock.now();
    const due = agents.filter(
      (agent) =>
        mayHaveEndedTurn(agent, now) ||
        isRetryUntaken(agent, now) ||
        (holders.has(agent.alias) && (isLongSilent(runtime, agent, now) || isDead(agent, now))),
    );
    await Promise.all(due.map(({ alias }) => reviewStatus(runtime, alias)));
    return 'again';
  });
}

export function reviewStatus(runtime: Runtime, alias: string): Promise<void> {
  return runtime.write(async (batch) => {
    const agent = await batch.agent(alias);
    return { changes: agent ? await planStatusChange(runtime, batch, agent) : [], result: undefined };
  });
}

async function planStatusChange(runtime: Runtime, batch: Batch, agent: AgentRecord): Promise<Change[]> {
  const { now } = batch;
  if (isDead(agent, now)) return planDeath(batch, agent);
  if (mayHaveEndedTurn(agent, now)) return [putAgent(withActivity(agent, 'unknown', now), 'agent.activity')];
  if (agent.stall && isRetryUntaken(agent, now)) {
    // A runner starts a turn only when there is work, so without any it has nothing to recover.
    if (hasRunner(agent) && (await tasksWaitingFor(batch, agent.alias)).length === 0)
      return [putAgent(withoutStall(agent, now), 'agent.activity')];
    const told = await withStall(batch, agent, { ...agent.stall, retryAt: null });
    return [putAgent(told.agent, 'agent.activity'), ...told.changes];
  }
  return isLongSilent(runtime, agent, now) ? planNoProgress(runtime, batch, agent) : [];
}

function isDead(agent: AgentRecord, now: number): boolean {
  return hasVanished(agent) && now - agent.presenceSince >= DEATH_GRACE_MS;
}

function mayHaveEndedTurn(agent: AgentRecord, now: number): boolean {
  const { presence, session, lastActiveAt } = agent;
  if (presence !== 'online' || !isInTurn(agent) || session?.isWatched || openPromptsOf(agent).length > 0) return false;
  return now - Math.max(lastActiveAt ?? 0, session?.activitySince ?? 0) >= SILENT_TURN_MS;
}

function isRetryUntaken({ presence, stall, isPaused }: AgentRecord, now: number): boolean {
  return presence === 'online' && !isPaused && now - (stall?.retryAt ?? Infinity) >= UNTAKEN_RETRY_MS;
}
