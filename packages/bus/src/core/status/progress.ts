import { isDeepStrictEqual } from 'node:util';
import { HELD_STATUSES, SUBMITTED_STATUSES, isSubmittedStatus } from '@crewline/protocol';
import type { AgentRecord, Change, TaskRecord } from '@crewline/store';
import type { Batch, Steps } from '../../engine/batch.ts';
import type { View } from '../../engine/view.ts';
import { isHuman } from '../access/owners.ts';
import { putAgent } from '../agents/agent-record.ts';
import type { Runtime } from '../runtime.ts';
import { openPromptsOf } from './activity.ts';
import { withoutStall, withStall } from './stall.ts';

export async function claimedBy(view: View, alias: string): Promise<TaskRecord[]> {
  return (await view.read((store) => store.listHeldTasks(alias))).filter(({ status }) => status === 'claimed');
}

/** Whether it has been silent for so long that its tasks are worth a look. Without hooks, silence says nothing. */
export function isLongSilent(runtime: Runtime, agent: AgentRecord, now: number): boolean {
  const { presence, presenceSince, session, stall, isPaused, lastActiveAt, attention } = agent;
  if (presence !== 'online' || !session?.isHooked || stall || isPaused || openPromptsOf(agent).length > 0) return false;
  const lastSign = Math.max(lastActiveAt ?? 0, presenceSince, session.activitySince ?? 0, attention.reminder?.at ?? 0);
  return now - lastSign >= 1000 * runtime.recovery().noProgressSeconds;
}

/** The first silence with a task in hand earns a reminder. The second makes the agent stalled. */
export async function planNoProgress(runtime: Runtime, batch: Batch, before: AgentRecord): Promise<Change[]> {
  const { alias, attention } = before;
  const { now } = batch;
  const tasks = await claimedBy(batch, alias);
  const isUntouched = tasks.every(({ updatedAt }) => now - updatedAt >= 1000 * runtime.recovery().noProgressSeconds);
  if (tasks.length === 0 || !isUntouched || (await waitsForOthers(batch, alias))) return [];

  if (!attention.reminder) {
    const reminded = { ...before, attention: { ...attention, reminder: { at: now, isDue: true } } };
    return [putAgent(reminded, 'agent.activity', 'has been silent with a task in hand')];
  }
  const reminder = { ...attention.reminder, isDue: false };
  const { agent, changes } = await withStall(
    batch,
    { ...before, attention: { ...attention, reminder } },
    { reason: 'no_progress', since: before.lastActiveAt ?? now, until: null, retryAt: null },
  );
  return [putAgent(agent, 'agent.activity'), ...changes];
}

/** One that has handed work to somebody else is silent with reason. If that work is stuck, it is reported by itself. */
async function waitsForOthers(view: View, alias: string): Promise<boolean> {
  const statuses = ['open', ...HELD_STATUSES, ...SUBMITTED_STATUSES] as const;
  const given = await view.read((store) =>
    store.listTasks({ statuses, onlyReady: false, creator: alias, after: 0, limit: 100 }),
  );
  return given.some(({ holder, target, unmet }) => (holder ?? target) !== alias && (holder !== null || unmet === 0));
}

/**
 * Follows every batch. Any change of a held task settles its holder's silence. Completing or reviewing a task that a
 * person created also renews the wakes without a person, so that an agent which works lasts the night and one that chats does not.
 */
export async function noteProgress(steps: Steps, changes: readonly Change[]): Promise<void> {
  const holders = new Map<string, TaskRecord[]>();
  for (const change of changes) {
    if (change.type !== 'put-task' || change.event?.type !== 'task.updated' || !change.before) continue;
    const { before, task, event } = change;
    const isReview = before.status === 'in_review' && event.by !== before.holder;
    const worker = isReview ? event.by : before.lease && before.holder;
    const isDone = isReview || task.status === 'completed' || isSubmittedStatus(task.status);
    if (worker) holders.set(worker, [...(holders.get(worker) ?? []), ...(isDone ? [task] : [])]);
  }

  for (const before of holders.size > 0 ? await steps.agents([...holders.keys()]) : []) {
    const completed = holders.get(before.alias) ?? [];
    const isRenewed = (await steps.agents(completed.map(({ creator }) => creator))).some(isHuman);
    const attention = { ...before.attention, ...(isRenewed && { wakesWithoutPerson: 0, isOverBudgetTold: false }) };
    delete attention.reminder;

    const wasStalled = before.stall?.reason === 'no_progress';
    const agent = { ...(wasStalled ? withoutStall(before, steps.now) : before), attention };
    // The event also makes a waker look again at mail that the budget had held back.
    const isNews = wasStalled || (isRenewed && before.attention.isOverBudgetTold);
    if (!isDeepStrictEqual(agent, before)) steps.stage([putAgent(agent, isNews ? 'agent.activity' : undefined)]);
  }
}
