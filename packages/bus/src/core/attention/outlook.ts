import {
  describeStall,
  STALL_CAUSES,
  type MessageSummary,
  type UnreadCause,
  type WakeOutlook,
} from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';
import { isHuman, userOf } from '../access/owners.ts';
import type { Runtime } from '../runtime.ts';
import { activityOf, hasDied, isInTurn, stallOf } from '../status/activity.ts';
import { holdsWakes } from '../status/stall.ts';
import { budgetOverrunOf } from './budget.ts';
import { isWakePending } from './wake.ts';

export interface WakeForecast extends WakeOutlook {
  cause: UnreadCause;
}

type Mail = Pick<MessageSummary, 'from' | 'priority'> & { quietFor: readonly string[] | undefined };

export const never = (cause: UnreadCause, wakeReason: string): WakeForecast => ({
  cause,
  wake: 'cannot_be_woken',
  wakeReason,
});

/** What will bring this new message to this recipient's attention. Each reason follows the recipient's name. */
export function outlookOf(runtime: Runtime, agent: AgentRecord, message: Mail, now: number): WakeOutlook {
  const { wake, wakeReason } = forecastWake(runtime, agent, message, now);
  return { wake, wakeReason };
}

/** The same, with its cause as a code. */
export function forecastWake(
  runtime: Runtime,
  agent: AgentRecord,
  { from, priority, quietFor }: Mail,
  now: number,
): WakeForecast {
  const activity = activityOf(agent);
  // An idle conversation's wait runs in the background, and its end need not start a turn.
  if (agent.listener === 'wait' && activity !== 'idle')
    return { cause: 'waiting', wake: 'will_be_woken', wakeReason: 'is waiting for mail' };
  if (isHuman(agent)) return never('person', 'is a person, and sees it in their inbox');
  if (agent.amq?.linkedRoot) return never('in_amq', 'is in AMQ, and sees it when it next drains its mailbox');
  if (hasDied(agent)) return never('away', 'has died');
  if (agent.presence !== 'online')
    return never(agent.presence, agent.presence === 'away' ? 'is not running' : 'has left');

  const stall = stallOf(agent);
  if (stall && holdsWakes(agent, from === userOf(agent))) {
    const isToBeWoken = stall.retryAt !== null;
    return { cause: 'stalled', wake: isToBeWoken ? 'busy' : 'cannot_be_woken', wakeReason: describeStall(stall) };
  }
  if (activity === null && !agent.runner) return never('no_hooks', 'has no hooks, and sees it when it next looks');
  if (priority === 'low') return never('low_priority', 'sees low-priority mail at its next turn');
  if (quietFor?.includes(agent.alias))
    return never('others_group_mail', `is ${userOf(agent)}'s, and sees another person's group mail at its next turn`);
  if (agent.isPaused) return never('paused', 'is paused');
  const overrun = from === userOf(agent) ? undefined : budgetOverrunOf(runtime, agent, now);
  if (overrun) return never('over_budget', overrun.reason);

  if (activity === 'needs_permission')
    return { cause: activity, wake: 'busy', wakeReason: 'is stopped at a permission prompt' };
  if (isInTurn(agent)) {
    const wakeReason = `${stall ? `${describeStall(stall)}. It ` : ''}hears of it at its turn's end`;
    return { cause: stall ? 'stalled' : 'working', wake: 'busy', wakeReason };
  }
  const state = stall
    ? `is stalled: ${STALL_CAUSES[stall.reason]}`
    : activity === 'unknown'
      ? 'may be working or idle'
      : 'is idle';
  const { wakeFailure, pendingWake } = agent.attention;
  if (wakeFailure !== null || (pendingWake && !isWakePending(agent.attention, now)))
    return never('wake_refused', 'takes no wake now, and sees it at its next turn');
  return agent.hasWaker || agent.runner
    ? { cause: 'wake_due', wake: 'will_be_woken', wakeReason: state }
    : never('no_waker', `${state}, and sees it at its next turn`);
}
