import type { Notice, Output, ParsedInput } from '@crewline/protocol';
import type { AgentRecord, AttentionRecord } from '@crewline/store';
import type { Batch, Plan } from '../../engine/batch.ts';
import type { View } from '../../engine/view.ts';
import { asAgent, identify } from '../agents/actor.ts';
import { putAgent } from '../agents/agent-record.ts';
import type { Call, Runtime } from '../runtime.ts';
import { isInTurn } from '../status/activity.ts';
import { claimedBy } from '../status/progress.ts';
import { backoffMs, countRecoveryTry, holdsWakes, MAX_RECOVERY_WAKES, triesOf } from '../status/stall.ts';
import { taskIdOf } from '../tasks/task-record.ts';
import { budgetOverrunOf, refund } from './budget.ts';
import { chargeWake, decideWake } from './decide-wake.ts';
import { noticeFor, whoseNewMail } from './unread-mail.ts';

/** Until a hook shows that a wake has started its turn, further mail rides along with it. */
const WAKE_PENDING_MS = 60_000;

// Claude stops taking wakes after about ten quick ones in which the model calls no tool, but not after slow ones.
const QUICK_WAKES_WITHOUT_TOOL = 8;
const SLOW_WAKE_MS = 4000;

export function isWakePending({ pendingWake }: AttentionRecord, now: number): boolean {
  return pendingWake !== null && now - pendingWake.at < WAKE_PENDING_MS;
}

/** When there will be something to decide, if nothing else happens first. */
export async function wakeDueAt(runtime: Runtime, view: View, agent: AgentRecord): Promise<number> {
  if (agent.isPaused || isInTurn(agent)) return Infinity;
  const { pendingWake, quietUntil, isOverBudgetTold } = agent.attention;
  const earliest = Math.max(quietUntil, pendingWake ? pendingWake.at + WAKE_PENDING_MS : 0);
  const ownDueAt = ownWakeDueAt(agent);
  if (ownDueAt !== undefined) return Math.max(earliest, ownDueAt);

  // An agent that waits for mail gets it by itself.
  const from = agent.listener === 'wait' ? undefined : await whoseNewMail(view, agent);
  if (!from || holdsWakes(agent, from === 'operator')) return Infinity;
  const overrun = from === 'peers' && isOverBudgetTold ? budgetOverrunOf(runtime, agent, view.now) : undefined;
  return Math.max(earliest, overrun?.until ?? 0);
}

/** When it is to be woken for a reason other than mail: to try again after a failure, or to be reminded of its task. */
function ownWakeDueAt(agent: AgentRecord): number | undefined {
  const { stall, attention } = agent;
  if (stall && stall.retryAt !== null) return triesOf(agent) < MAX_RECOVERY_WAKES ? stall.retryAt : Infinity;
  return attention.reminder?.isDue && !stall ? attention.reminder.at : undefined;
}

/** It costs none of the budget for mail, and also stands for the mail that was held back meanwhile. */
async function planOwnWake(runtime: Runtime, batch: Batch, before: AgentRecord, route: string): Promise<Plan<Notice>> {
  const { alias, stall, attention } = before;
  const { now } = batch;
  const mail = (await noticeFor(batch, alias, 'all')) ?? { count: 0, senders: [], scope: 'all', upTo: 0 };
  const tasks = (await claimedBy(batch, alias)).map(({ number }) => taskIdOf(number));
  const woken: AgentRecord = {
    ...before,
    attention: {
      ...attention,
      ...(attention.reminder && { reminder: { ...attention.reminder, isDue: false } }),
      urgedUpTo: Math.max(attention.urgedUpTo, mail.upTo),
      pendingWake: {
        at: now,
        urgedBefore: attention.pendingWake?.urgedBefore ?? attention.urgedUpTo,
        wasCharged: false,
      },
    },
  };
  // The stall lasts until a hook shows that a turn has begun. If none does, this is when to try once more.
  const retryAt = now + Math.max(WAKE_PENDING_MS, backoffMs(runtime, triesOf(before)));
  const agent = stall ? { ...countRecoveryTry(woken, now), stall: { ...stall, until: null, retryAt } } : woken;
  const reason = stall ? 'recovery' : 'reminder';
  return {
    changes: [putAgent(agent, 'agent.wake_tried', `by its ${route}, as a ${reason}`)],
    result: { ...mail, reason, tasks },
  };
}

export async function planWake(
  runtime: Runtime,
  batch: Batch,
  before: AgentRecord,
  route: string,
): Promise<Plan<Notice | null>> {
  if ((await wakeDueAt(runtime, batch, before)) > batch.now) return { changes: [], result: null };
  if (ownWakeDueAt(before) !== undefined) return planOwnWake(runtime, batch, before, route);
  const { agent, notice, changes, overBudget } = await decideWake(runtime, batch, before);
  if (!notice) {
    const held = overBudget === undefined ? putAgent(agent) : putAgent(agent, 'agent.over_budget', overBudget);
    return { changes: [held, ...changes], result: null };
  }

  const wakesWithoutTool = agent.attention.wakesWithoutTool + 1;
  const spent = await chargeWake(batch, agent, notice.upTo);
  const { pendingWake, urgedUpTo, wakesWithoutPerson } = agent.attention;
  const attention: AttentionRecord = {
    ...spent,
    pendingWake: {
      at: batch.now,
      urgedBefore: pendingWake?.urgedBefore ?? urgedUpTo,
      wasCharged: spent.wakesWithoutPerson > wakesWithoutPerson,
    },
    wakesWithoutTool,
    quietUntil: wakesWithoutTool >= QUICK_WAKES_WITHOUT_TOOL ? batch.now + SLOW_WAKE_MS : 0,
  };
  return { changes: [putAgent({ ...agent, attention }, 'agent.wake_tried', `by its ${route}`)], result: notice };
}

/** The mail counts as new again. It is tried once the failed wake is no longer pending, or continues the next turn. */
export function wakeFailed(
  runtime: Runtime,
  { reason }: ParsedInput<'wakeFailed'>,
  { caller }: Call,
): Promise<Output<'wakeFailed'>> {
  return runtime.write(async (batch) => {
    const agent = asAgent(await identify(batch, caller), 'has no conversation');
    const { pendingWake, urgedUpTo } = agent.attention;
    const attention = {
      ...(pendingWake?.wasCharged ? refund(agent.attention) : agent.attention),
      urgedUpTo: pendingWake?.urgedBefore ?? urgedUpTo,
      // A report that is repeated, as after a lost answer, refunds nothing more.
      pendingWake: pendingWake && { ...pendingWake, wasCharged: false },
      wakeFailure: reason,
    };
    return { changes: [putAgent({ ...agent, attention }, 'agent.wake_failed', reason)], result: {} };
  });
}
