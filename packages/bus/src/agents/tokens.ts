import { hash } from 'node:crypto';
import { BusError, quote, type Caller } from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';
import type { View } from '../engine/view.ts';

/** A token is long and random, so a fast hash is enough. */
export function hashToken(token: string): string {
  return hash('sha256', token);
}

/** The agent that the caller's token fixes it as, if it has one. */
export async function agentOfToken(view: View, { token, agent: named }: Caller): Promise<AgentRecord | undefined> {
  if (token === undefined) return undefined;
  const record = await view.read((store) => store.findToken(hashToken(token)));
  const agent = record && (await view.agent(record.alias));
  if (!agent) {
    throw new BusError(
      'invalid_token',
      'This bus has no such token, or its crew has stopped. Unset CREWLINE_TOKEN to use the local bus.',
    );
  }
  if (named === undefined || named === agent.alias) return agent;
  throw beyondToken(agent, named);
}

export function beyondToken({ alias }: AgentRecord, wanted: string): BusError {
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
