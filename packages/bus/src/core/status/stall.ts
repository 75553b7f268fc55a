import { describeStall, stallRemedy, type Failure } from '@crewline/protocol';
import type { AgentRecord, Change, StallRecord } from '@crewline/store';
import type { Batch } from '../../engine/batch.ts';
import { userRecordOf } from '../access/owners.ts';
import type { Runtime } from '../runtime.ts';
import { stallOf } from './activity.ts';
import { tellOfStatus, type Told } from './status-notices.ts';

/** With the default first retry of a minute, these span a little over five hours, which is the commonest limit. */
export const MAX_RECOVERY_WAKES = 10;

/** The longest pause between two tries, as a multiple of the first. */
const MAX_BACKOFF = 60;

/** A harness that names a later time than this has the wrong unit, or a wrong clock. */
const MAX_LIMIT_MS = 35 * 24 * 60 * 60_000;

const MAX_PAST_LIMITS = 50;

export const triesOf = ({ attention }: AgentRecord): number => attention.recovery?.tries ?? 0;

export function backoffMs({ recovery }: Runtime, tries: number): number {
  return 1000 * recovery().firstRetrySeconds * Math.min(2 ** tries, MAX_BACKOFF);
}

/** The agent after a turn that failed. If the bus will not try again, its person is told. */
export async function afterFailure(
  runtime: Runtime,
  batch: Batch,
  before: AgentRecord,
  failure: Failure,
  { cannotBeWoken = false } = {},
): Promise<Told> {
  const { now } = batch;
  const { reason } = failure;
  // A hook and a runner may both report one failure, and only one of them may know when the limit ends.
  const same = before.stall?.reason === reason ? before.stall : undefined;
  const given = reason === 'usage_limit' ? (same?.until ?? failure.until ?? 0) : 0;
  const until = given > now && given < now + MAX_LIMIT_MS ? given : null;

  const tries = triesOf(before);
  const isHopeless = cannotBeWoken || reason === 'sign_in' || tries >= MAX_RECOVERY_WAKES;
  const dueAt = until === null ? now + backoffMs(runtime, tries) : until + 1000 * runtime.recovery().cushionSeconds;
  const agent = same ? before : withoutStall(before, now);
  const recovery = agent.attention.recovery ?? { since: now, tries: 0 };
  return withStall(
    batch,
    { ...agent, attention: { ...agent.attention, recovery } },
    { reason, since: same?.since ?? now, until, retryAt: isHopeless ? null : dueAt },
  );
}

export async function withStall(batch: Batch, before: AgentRecord, stall: StallRecord): Promise<Told> {
  const agent = { ...before, stall };
  const shown = stallOf(agent);
  const isNews = stall.retryAt === null && before.stall?.retryAt !== null;
  const changes: Change[] = [];
  if (!shown || !isNews) return { agent, changes };
  return tellOfStatus(batch, agent, 'stall', [await userRecordOf(batch, agent)], {
    subject: `${agent.alias} is stalled`,
    body: `${agent.alias} ${describeStall(shown)}. ${stallRemedy(agent.alias, shown)}\n`,
  });
}

/** Ends a stall, and keeps account of the time that a usage limit took. */
export function withoutStall(before: AgentRecord, now: number): AgentRecord {
  const { stall, ...agent } = before;
  if (!stall) return before;
  if (stall.reason !== 'usage_limit') return agent;
  return {
    ...agent,
    pastLimits: [...(agent.pastLimits ?? []), { from: stall.since, to: now }].slice(-MAX_PAST_LIMITS),
  };
}

/** The model has answered, or a person has stepped in, so the next failure starts a new count. */
export function afterRecovery(agent: AgentRecord): AgentRecord {
  const { recovery, ...attention } = agent.attention;
  return recovery ? { ...agent, attention } : agent;
}

export function countRecoveryTry(agent: AgentRecord, now: number): AgentRecord {
  const recovery = { since: agent.attention.recovery?.since ?? now, tries: triesOf(agent) + 1 };
  return { ...agent, attention: { ...agent.attention, recovery } };
}

/** A person has asked for the agent to go on, so it is woken now and has all its tries again. */
export function withRetryNow(agent: AgentRecord, now: number): AgentRecord {
  if (!agent.stall || agent.stall.reason === 'no_progress') return agent;
  return { ...afterRecovery(agent), stall: { ...agent.stall, until: null, retryAt: now } };
}

/** Whether its model cannot be reached, so that a wake for mail would only spend a request. */
export function holdsWakes({ stall }: AgentRecord, mailIsFromItsPerson: boolean): boolean {
  if (!stall || stall.reason === 'no_progress') return false;
  // Once the bus has given up, a person's mail says that they have mended it.
  return stall.retryAt !== null || !mailIsFromItsPerson;
}

/** How much of the time since then it has spent at a usage limit. */
export function timeAtLimit(
  { stall, pastLimits = [], presence, presenceSince }: AgentRecord,
  since: number,
  now: number,
): number {
  const to = presence === 'online' ? now : presenceSince;
  const current = stall?.reason === 'usage_limit' ? [{ from: stall.since, to }] : [];
  return [...pastLimits, ...current].reduce((ms, limit) => ms + Math.max(0, limit.to - Math.max(limit.from, since)), 0);
}
