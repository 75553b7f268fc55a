import type { Notice } from '@crewline/protocol';
import type { AgentRecord, AttentionRecord, Change } from '@crewline/store';
import type { Batch } from '../../engine/batch.ts';
import type { Runtime } from '../runtime.ts';
import { overdraftOf, reportOverdraft, spend } from './budget.ts';
import { noticeFor, whoseNewMail } from './unread-mail.ts';

export interface Attended {
  /** For the caller to store. */
  agent: AgentRecord;
  notice: Notice | null;
  changes: Change[];
  /** The budget that it has just been found to be over, for the caller to put in the journal. */
  overBudget?: string;
}

/** The one decision to spend a turn on mail, for a wake and for a continuation alike. A notice means yes. */
export async function urge(runtime: Runtime, batch: Batch, agent: AgentRecord): Promise<Attended> {
  const from = agent.isPaused ? undefined : await whoseNewMail(batch, agent);
  if (!from) return { agent, notice: null, changes: [] };
  const overdraft = from === 'peers' && overdraftOf(runtime, agent, batch.now);
  if (overdraft) return { ...(await reportOverdraft(batch, agent, overdraft)), notice: null };
  return { agent, notice: await noticeFor(batch, agent.alias, 'all'), changes: [] };
}

/** After a turn was spent on the mail up to a position. The operator's costs no budget. */
export async function charged(batch: Batch, agent: AgentRecord, upTo: number): Promise<AttentionRecord> {
  const attention =
    (await whoseNewMail(batch, agent)) === 'peers' ? spend(agent.attention, batch.now) : agent.attention;
  return { ...attention, urgedUpTo: Math.max(attention.urgedUpTo, upTo) };
}
