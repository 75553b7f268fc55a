import { BusError } from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';
import type { Caller } from '../../engine/caller.ts';
import type { View } from '../../engine/view.ts';
import { identify, isHumanActor, type Actor, type Human } from '../agents/actor.ts';

/** `action` completes "Only the operator can …". */
export async function requireOperator(view: View, caller: Caller, action: string): Promise<Actor> {
  const actor = await identify(view, caller);
  if (actor.kind === 'operator') return actor;
  throw operatorOnly(action);
}

/** The operator, or a teammate, who may do it only to what is theirs. */
export async function requireHuman(view: View, caller: Caller, action: string): Promise<Human> {
  return asHuman(await identify(view, caller), action);
}

export function asHuman(actor: Actor, action: string): Human {
  if (isHumanActor(actor)) return actor;
  throw operatorOnly(action);
}

/** For what lifts a harness's permissions. It holds whatever token the call has, and even if the command has cleared its variables. */
export function refuseConversation(
  { harness, shell }: Caller,
  ancestors: readonly string[],
  agents: readonly AgentRecord[],
  action: string,
): void {
  const isBelowAgent = agents.some(({ session }) => session?.process && ancestors.includes(session.process));
  if (harness === undefined && shell === undefined && !isBelowAgent) return;
  throw new BusError(
    'operator_only',
    `Only a person can ${action}, and this runs in a coding agent's conversation. Use a terminal of your own.`,
  );
}

function operatorOnly(action: string): BusError {
  return new BusError('operator_only', `Only the operator can ${action}. Write to user, and ask.`);
}
