import { BusError, quote } from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';
import type { Caller } from '../../engine/caller.ts';
import type { View } from '../../engine/view.ts';
import { hashToken, unknownToken } from './token-cache.ts';

/** The agent that the caller's token fixes it as, if it has one. */
export async function agentOfToken(
  view: View,
  { token, grant, agent: named }: Caller,
): Promise<AgentRecord | undefined> {
  if (token === undefined) return undefined;
  const record = grant ?? (await view.read((store) => store.findToken(hashToken(token))));
  const agent = record && (await view.agent(record.alias));
  if (!agent) throw unknownToken();
  if (named === undefined || named === agent.alias) return agent;
  throw beyondToken(agent, named);
}

export function beyondToken({ alias }: { alias: string }, wanted: string): BusError {
  return new BusError('beyond_token', `This token is ${alias}'s, and cannot act as ${quote(wanted)}. Name no other.`, {
    alias,
  });
}

/** On the socket anybody else is taken at their word. */
export function refuseUnprovenMember(agent: AgentRecord | undefined): void {
  if (!agent?.crew) return;
  throw new BusError(
    'token_required',
    `${agent.alias} is a member of the crew ${agent.crew.id}, and only its own token acts as it. Keep CREWLINE_TOKEN set, or choose another alias.`,
    { alias: agent.alias },
  );
}
