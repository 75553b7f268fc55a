import { noticeText, processWithKey, typeInto } from '@crewline/harness';
import { BusError, type Agent, type Bus } from '@crewline/protocol/wire';

/** Types a notice of its unread mail into an agent's tmux pane. */
export async function nudge(bus: Bus, target: string): Promise<{ agent: Agent; pane: string; unread: number }> {
  const { agent, pane, process: key, notice } = await bus.nudge({ target });
  const harness = processWithKey(key);
  if (!harness) {
    throw new BusError('cannot_nudge', `${agent.alias} is not running on this machine. Nudge it from its own.`, {
      alias: agent.alias,
      reason: 'gone',
    });
  }
  await typeInto(pane, harness, noticeText(notice), () => bus.nudge({ target: agent.alias }));
  return { agent, pane: pane.id, unread: notice.count };
}
