import type { AgentRecord, AttentionRecord, Change } from '@crewline/store';
import type { Batch } from '../../engine/batch.ts';
import { userRecordOf } from '../access/owners.ts';
import type { Runtime } from '../runtime.ts';
import { tellOfStatus } from '../status/status-notices.ts';

// Every wake and continuation is a turn that the user pays for.

const WINDOW_MS = 10 * 60_000;

export interface BudgetOverrun {
  reason: string;
  /** When the budget has room again by itself. */
  until: number;
}

const withinWindow = ({ recentWakes }: AttentionRecord, now: number): number[] =>
  recentWakes.filter((at) => now - at < WINDOW_MS);

export function budgetOverrunOf(
  { wakeBudget }: Runtime,
  { attention }: AgentRecord,
  now: number,
): BudgetOverrun | undefined {
  const { perTenMinutes, withoutPerson } = wakeBudget();
  if (attention.wakesWithoutPerson >= withoutPerson) {
    return { reason: `has used its budget of ${withoutPerson} wakes with no word from a person`, until: Infinity };
  }
  const recent = withinWindow(attention, now);
  if (recent.length < perTenMinutes) return undefined;
  const oldestThatCounts = recent[recent.length - perTenMinutes] ?? Infinity;
  return {
    reason: `has used its budget of ${perTenMinutes} wakes in ten minutes`,
    until: oldestThatCounts + WINDOW_MS,
  };
}

export function spend(attention: AttentionRecord, now: number): AttentionRecord {
  const recent = withinWindow(attention, now);
  return {
    ...attention,
    recentWakes: [...recent, now],
    wakesWithoutPerson: attention.wakesWithoutPerson + 1,
    // A loop that goes on at the budget's pace is reported once. One that starts after a quiet spell is news.
    isOverBudgetTold: attention.isOverBudgetTold && recent.length > 0,
  };
}

/** For a wake that never got through, and so cost nothing. */
export function refund(attention: AttentionRecord): AttentionRecord {
  return {
    ...attention,
    recentWakes: attention.recentWakes.slice(0, -1),
    wakesWithoutPerson: Math.max(0, attention.wakesWithoutPerson - 1),
  };
}

export function afterPersonSpoke(attention: AttentionRecord): AttentionRecord {
  return { ...attention, wakesWithoutPerson: 0, wakesWithoutTool: 0, isOverBudgetTold: false };
}

/** Tells its person, once. */
export async function reportBudgetOverrun(
  batch: Batch,
  agent: AgentRecord,
  { reason }: BudgetOverrun,
): Promise<{ agent: AgentRecord; changes: Change[]; overBudget?: string }> {
  if (agent.attention.isOverBudgetTold) return { agent, changes: [] };
  const { alias } = agent;
  const told = { ...agent, attention: { ...agent.attention, isOverBudgetTold: true } };
  const notice = {
    subject: `${alias} is no longer being woken`,
    body: `${alias} ${reason}, so it may be caught in a loop with other agents. Its mail is kept, and only yours wakes it.\n\nLook with \`crewline inbox ${alias}\`, and let it go on with \`crewline resume ${alias}\`.\n`,
  };
  return { ...tellOfStatus(batch, told, 'budget', [await userRecordOf(batch, agent)], notice), overBudget: reason };
}
