import { BusError, OPERATOR } from '@crewline/protocol';
import type { AgentRecord, Membership } from '@crewline/store';
import type { View } from '../../engine/view.ts';
import type { Actor } from '../agents/actor.ts';
import { canManage, isHuman, userOf } from './owners.ts';

export const aliasOfMember = (crew: string, name: string): string => `${name}-${crew}`;

export function membershipOf(actor: Actor): Membership | undefined {
  return actor.kind === 'agent' ? actor.agent.crew : undefined;
}

/** A crew's member sees only its fellows and its own person in a list. */
export function isInSight(actor: Actor, { alias, crew }: AgentRecord): boolean {
  if (actor.kind !== 'agent' || !actor.agent.crew) return true;
  return crew?.id === actor.agent.crew.id || alias === userOf(actor.agent);
}

/** To a member, the name of a fellow means that one, whoever else is called so. */
export async function fellowNamed(view: View, actor: Actor, typed: string): Promise<AgentRecord | undefined> {
  const crew = membershipOf(actor);
  const fellow = crew && typed !== OPERATOR ? await view.agent(aliasOfMember(crew.id, typed)) : undefined;
  return fellow?.crew?.id === crew?.id ? fellow : undefined;
}

function mayCall(actor: Actor, callee: AgentRecord): boolean {
  if (canManage(actor, callee) || callee.alias === actor.alias) return true;
  if (isHuman(callee)) return actor.kind !== 'agent' || !actor.agent.crew || callee.alias === userOf(actor.agent);
  return membershipOf(actor)?.calls.includes(callee.alias) ?? callee.crew?.isEntry ?? true;
}

/** The one check of a roster's edges. Only a reply to its sender goes without it. */
export function checkCall(actor: Actor, callee: AgentRecord): AgentRecord {
  if (mayCall(actor, callee)) return callee;
  const own = membershipOf(actor);
  const cause = own
    ? `The roster does not let ${own.name} call ${callee.alias}. It may call ${[...own.calls, OPERATOR].join(', ')}, and reply to its mail.`
    : `${callee.alias} is inside the crew ${callee.crew?.id ?? ''}, which takes outside calls at its entry member only. Write to that.`;
  throw new BusError('forbidden_call', cause, { from: actor.alias, to: callee.alias });
}

/** A group is those of it whom the caller may call. With none of them, the first refusal stands. */
export function reachable(actor: Actor, group: readonly AgentRecord[]): AgentRecord[] {
  const reached = group.filter((agent) => mayCall(actor, agent));
  return reached.length > 0 ? reached : group.map((agent) => checkCall(actor, agent));
}

/** For what would be a way round the roster. `action` completes "… cannot …". */
export function refuseMember(agent: Actor | AgentRecord, action: string): void {
  const crew = 'kind' in agent ? membershipOf(agent) : agent.crew;
  if (crew) throw new BusError('forbidden_call', `As a member of a crew, ${crew.name} cannot ${action}.`);
}
