import type { Agent, BusEvent } from '@crewline/protocol';
import type { AgentRecord, Change } from '@crewline/store';
import { toTime } from '../engine/clock.ts';
import type { View } from '../engine/view.ts';

type AgentEventType = Extract<BusEvent['type'], `agent.${string}`>;

export function putAgent(agent: AgentRecord, type: AgentEventType): Change {
  const { alias, project, label, role, presence } = agent;
  return { type: 'put-agent', agent, event: { type, alias, project, label, role, presence } };
}

export function toAgent({ alias, project, label, role, presence, joinedAt }: AgentRecord, unread = 0): Agent {
  return { alias, project, label, role, presence, unread, joined: toTime(joinedAt) };
}

export async function describeAgent(view: View, agent: AgentRecord): Promise<{ agent: Agent }> {
  const [unread] = await view.read((store) => store.countUnread([agent.alias]));
  return { agent: toAgent(agent, unread) };
}
