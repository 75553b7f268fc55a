import type { Notice } from '@crewline/protocol';
import type { AgentRecord, AttentionRecord, Change } from '@crewline/store';
import type { Batch } from '../../engine/batch.ts';
import type { Runtime } from '../runtime.ts';
import { budgetOverrunOf, reportBudgetOverrun, spend } from './budget.ts';
import { noticeFor, whoseNewMail } from './unread-mail.ts';

export interface WakeDecision {
  /** For the caller to store. */
  agent: AgentRecord;
  notice: Notice | null;
  changes: Change[];
  /** The budget that it has just been found to be over, for the caller to put in the journal. */
  overBudget?: string;
}

/** The one decision to spend a turn on mail, for a wake and for a continuation alike. A notice means yes. */
export async function decideWake(runtime: Runtime, batch: Batch, agent: AgentRecord): Promise<WakeDecision> {
  const from = agent.isPaused ? undefined : await whoseNewMail(batch, agent);
  if (!from) return { agent, notice: null, changes: [] };
  const overrun = from === 'peers' && budgetOverrunOf(runtime, agent, batch.now);
  if (overrun) return { ...(await reportBudgetOverrun(batch, agent, overrun)), notice: null };
  return { agent, notice: await noticeFor(batch, agent.alias, 'all'), changes: [] };
}

/** After a turn was spent on the mail up to a position. The operator's costs no budget. */
export async function chargeWake(batch: Batch, agent: AgentRecord, upTo: number): Promise<AttentionRecord> {
  const attention =
    (await whoseNewMail(batch, agent)) === 'peers' ? spend(agent.attention, batch.now) : agent.attention;
  return { ...attention, urgedUpTo: Math.max(attention.urgedUpTo, upTo) };
}
