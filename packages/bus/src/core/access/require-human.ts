import { BusError } from '@crewline/protocol';
import type { Caller } from '../../engine/caller.ts';
import type { View } from '../../engine/view.ts';
import { identify, isHumanActor, type Actor, type Human } from '../agents/actor.ts';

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
