import type { AgentRecord } from '../records/agents.ts';

const MAX_REMEMBERED = 2000;

/** Every call loads agents, which seldom change. Nobody alters a record in place, so equal rows can share one. */
const parsed = new Map<string, AgentRecord>();

export function toAgent(stored: string): AgentRecord {
  let agent = parsed.get(stored);
  if (agent) return agent;
  if (parsed.size >= MAX_REMEMBERED) parsed.clear();
  parsed.set(stored, (agent = JSON.parse(stored) as AgentRecord));
  return agent;
}
