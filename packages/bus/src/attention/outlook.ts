import { OPERATOR, type MessageSummary, type WakeOutlook } from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';
import type { Runtime } from '../engine/runtime.ts';
import { activityOf } from './activity.ts';
import { overdraftOf } from './budget.ts';

/** What will bring this message to this recipient's attention. Each reason follows the recipient's name. */
export function outlookOf(
  runtime: Runtime,
  agent: AgentRecord,
  { from, priority }: MessageSummary,
  now: number,
): WakeOutlook {
  const never = (wakeReason: string): WakeOutlook => ({ wake: 'cannot_be_woken', wakeReason });
  if (agent.listener === 'wait') return { wake: 'will_be_woken', wakeReason: 'is waiting for mail' };
  if (agent.alias === OPERATOR) return never('is a person, and sees it in their inbox');
  if (agent.presence !== 'online') return never(agent.presence === 'away' ? 'is not running' : 'has left');

  const activity = activityOf(agent, now);
  if (activity === null) return never('has no hooks, and sees it when it next looks');
  if (priority === 'low') return never('sees low-priority mail at its next turn');
  if (agent.isPaused) return never('is paused');
  const overdraft = from === OPERATOR ? undefined : overdraftOf(runtime, agent, now);
  if (overdraft) return never(overdraft.reason);

  if (activity === 'needs_permission') return { wake: 'busy', wakeReason: 'is stopped at a permission prompt' };
  if (activity === 'working') return { wake: 'busy', wakeReason: "hears of it at its turn's end" };
  if (agent.attention.wakeFailure !== null) return never('did not take its last wake, and sees it at its next turn');
  return agent.listener === 'waker'
    ? { wake: 'will_be_woken', wakeReason: 'is idle' }
    : never('is idle, and sees it at its next turn');
}
