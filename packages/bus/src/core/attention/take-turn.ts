import type { Output } from '@crewline/protocol';
import { asAgent, identify } from '../agents/actor.ts';
import { putAgent } from '../agents/agent-record.ts';
import type { Call, Runtime } from '../runtime.ts';
import { budgetOverrunOf, reportBudgetOverrun, spend } from './budget.ts';
import { whoseNewMail } from './unread-mail.ts';

/** A headless agent is started anew for each turn, which costs what a wake does and comes out of the same budget. */
export function takeTurn(runtime: Runtime, _input: unknown, { caller }: Call): Promise<Output<'takeTurn'>> {
  return runtime.write<Output<'takeTurn'>>(async (batch) => {
    const agent = asAgent(await identify(batch, caller), 'takes no turns');
    if (agent.isPaused) return { changes: [], result: { granted: false } };
    const isFree = (await whoseNewMail(batch, agent)) === 'operator';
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
