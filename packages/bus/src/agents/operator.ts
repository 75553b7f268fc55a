import { BusError, OPERATOR } from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';
import type { Caller } from '../access/caller.ts';
import type { Runtime } from '../engine/runtime.ts';
import type { View } from '../engine/view.ts';
import { identify, isHumanActor, type Actor, type Human } from './actor.ts';
import { newAgent, putAgent } from './agent-record.ts';

/** The operator always exists, so a new bus starts with them. */
export function admitOperator(runtime: Runtime): Promise<void> {
  return runtime.write(async (batch) => {
    const operator = { ...newAgent(OPERATOR, batch.now), lastActiveAt: null };
    return { changes: (await batch.agent(OPERATOR)) ? [] : [putAgent(operator, 'agent.joined')], result: undefined };
  });
}

export async function operatorRecord(view: View): Promise<AgentRecord> {
  return (await view.agent(OPERATOR)) as AgentRecord;
}

/** Whom to tell. Somebody who never joined has no inbox, and the operator is the one who can act for them. */
export async function agentOrOperator(view: View, alias: string): Promise<AgentRecord> {
  return (await view.agent(alias)) ?? operatorRecord(view);
}

/** `deed` completes "Only the operator can …". */
export async function requireOperator(view: View, caller: Caller, deed: string): Promise<Actor> {
  const actor = await identify(view, caller);
  if (actor.kind === 'operator') return actor;
  throw operatorOnly(deed);
}

/** The operator, or a teammate, who may do it only to what is theirs. */
export async function requireHuman(view: View, caller: Caller, deed: string): Promise<Human> {
  return asHuman(await identify(view, caller), deed);
}

export function asHuman(actor: Actor, deed: string): Human {
  if (isHumanActor(actor)) return actor;
  throw operatorOnly(deed);
}

function operatorOnly(deed: string): BusError {
  return new BusError('operator_only', `Only the operator can ${deed}. Write to user, and ask.`);
}
