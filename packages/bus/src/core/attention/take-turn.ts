import type { Output } from '@crewline/protocol';
import type { AgentRecord, StallRecord } from '@crewline/store';
import type { Batch, Plan } from '../../engine/batch.ts';
import { asAgent, identify } from '../agents/actor.ts';
import { putAgent } from '../agents/agent-record.ts';
import type { Call, Runtime } from '../runtime.ts';
import { countRecoveryTry, withoutStall } from '../status/stall.ts';
import { budgetOverrunOf, reportBudgetOverrun, spend } from './budget.ts';
import { whoseNewMail } from './unread-mail.ts';

/** A headless agent is started anew for each turn, which costs what a wake does and comes out of the same budget. */
export function takeTurn(runtime: Runtime, _input: unknown, { caller }: Call): Promise<Output<'takeTurn'>> {
  return runtime.write<Output<'takeTurn'>>(async (batch) => {
    const agent = asAgent(await identify(batch, caller), 'takes no turns');
    if (agent.isPaused) return { changes: [], result: { granted: false } };
    const isFree = (await whoseNewMail(batch, agent)) === 'operator';
    if (agent.stall && agent.stall.reason !== 'no_progress') return planRetry(batch, agent, agent.stall, isFree);
    const overrun = isFree ? undefined : budgetOverrunOf(runtime, agent, batch.now);
    if (overrun) {
      const told = await reportBudgetOverrun(batch, agent, overrun);
      const { overBudget } = told;
      const changes = overBudget ? [putAgent(told.agent, 'agent.over_budget', overBudget), ...told.changes] : [];
      const retryAfter = Number.isFinite(overrun.until) ? (overrun.until - batch.now) / 1000 : undefined;
      return { changes, result: { granted: false, retryAfter } };
    }
    const urgedUpTo = await batch.read((store) => store.lastPosition());
    const attention = { ...(isFree ? agent.attention : spend(agent.attention, batch.now)), urgedUpTo };
    return { changes: [putAgent({ ...agent, attention })], result: { granted: true } };
  });
}

/** A turn after a failure is bounded by the tries of the recovery, and not by the budget. */
async function planRetry(
  batch: Batch,
  before: AgentRecord,
  { retryAt }: StallRecord,
  hasPersonsMail: boolean,
): Promise<Plan<Output<'takeTurn'>>> {
  const { now } = batch;
  if (retryAt === null ? !hasPersonsMail : retryAt > now)
    return {
      changes: [],
      result: { granted: false, retryAfter: retryAt === null ? undefined : (retryAt - now) / 1000 },
    };
  const agent = countRecoveryTry(withoutStall(before, now), now);
  const attention = { ...agent.attention, urgedUpTo: await batch.read((store) => store.lastPosition()) };
  return { changes: [putAgent({ ...agent, attention }, 'agent.activity')], result: { granted: true } };
}
