import { OPERATOR, type MessageSummary, type WakeOutlook } from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';
import type { Runtime } from '../engine/runtime.ts';
import { activityOf } from './activity.ts';
import { overdraftOf } from './budget.ts';
import { isWakePending } from './wake.ts';

/** What will bring this message to this recipient's attention. Each reason follows the recipient's name. */
export function outlookOf(
  runtime: Runtime,
  agent: AgentRecord,
  { from, priority }: MessageSummary,
  now: number,
): WakeOutlook {
  const never = (wakeReason: string): WakeOutlook => ({ wake: 'cannot_be_woken', wakeReason });
  const activity = activityOf(agent, now);
  // An idle conversation's wait runs in the background, and its end need not start a turn.
  if (agent.listener === 'wait' && activity !== 'idle')
    return { wake: 'will_be_woken', wakeReason: 'is waiting for mail' };
  if (agent.alias === OPERATOR) return never('is a person, and sees it in their inbox');
  if (agent.amq?.linkedRoot) return never('is in AMQ, and sees it when it next drains its mailbox');
  if (agent.presence !== 'online') return never(agent.presence === 'away' ? 'is not running' : 'has left');

  if (activity === null) return never('has no hooks, and sees it when it next looks');
  if (priority === 'low') return never('sees low-priority mail at its next turn');
  if (agent.isPaused) return never('is paused');
  const overdraft = from === OPERATOR ? undefined : overdraftOf(runtime, agent, now);
  if (overdraft) return never(overdraft.reason);

  if (activity === 'needs_permission') return { wake: 'busy', wakeReason: 'is stopped at a permission prompt' };
  if (activity === 'working') return { wake: 'busy', wakeReason: "hears of it at its turn's end" };
  const { wakeFailure, pendingWake } = agent.attention;
  if (wakeFailure !== null || (pendingWake && !isWakePending(agent.attention, now)))
    return never('takes no wake now, and sees it at its next turn');
  return agent.hasWaker
    ? { wake: 'will_be_woken', wakeReason: 'is idle' }
    : never('is idle, and sees it at its next turn');
}
