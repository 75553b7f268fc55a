import { BusError, OPERATOR, quote } from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';
import { teammateOf, type Caller } from '../../engine/caller.ts';
import type { View } from '../../engine/view.ts';
import type { Actor } from '../agents/actor.ts';
import { hasExpired } from './token-cache.ts';

interface Owned {
  owner?: string;
}

/** Whom `user` means to an agent. */
export function userOf({ owner }: Owned): string {
  return owner ?? OPERATOR;
}

export async function userRecordOf(view: View, owned: Owned): Promise<AgentRecord> {
  return (await view.agent(userOf(owned))) as AgentRecord;
}

export function isHuman({ alias, person }: AgentRecord): boolean {
  return alias === OPERATOR || person !== undefined;
}

/** The teammate who answers for what this actor makes. */
export function ownerFor(actor: Actor): string | undefined {
  return actor.kind === 'person' ? actor.alias : actor.kind === 'agent' ? actor.agent.owner : undefined;
}

/** The person at whose machine a call is made. A conversation that has not joined is known only by its token. */
export function userOfCaller(actor: Actor, caller: Caller): string {
  return userOf({ owner: ownerFor(actor) ?? teammateOf(caller) });
}

/** The projects allowed to an actor when the bus acts for it outside a call: those of its tokens, or of its owner's. */
export async function storedAllowedProjectsOf(view: View, actor: Actor): Promise<Actor['allowedProjects']> {
  const issued = (await view.read((store) => store.listIssuedTokens())).filter((token) => !hasExpired(token, view.now));
  for (const holder of [actor.alias, ownerFor(actor)]) {
    const projects = issued.filter(({ alias }) => alias === holder).flatMap((token) => token.projects);
    if (projects.length > 0) return [...new Set(projects)];
  }
  const hasToken = issued.some(({ alias }) => alias === actor.alias);
  return actor.kind === 'agent' && (hasToken || actor.agent.owner !== undefined)
    ? [actor.agent.project ?? '']
    : actor.allowedProjects;
}

/** The operator may step in anywhere, and a teammate with what is theirs. */
export function canManage(actor: Actor, { owner }: Owned): boolean {
  return actor.kind === 'operator' || (actor.kind === 'person' && owner === actor.alias);
}

/** Unlike `canManage`, this is false for the operator where a teammate owns the agent. */
export function isOwnPersonOf(actor: Actor, owned: Owned): boolean {
  return (actor.kind === 'operator' || actor.kind === 'person') && actor.alias === userOf(owned);
}

export function checkCanManage<T extends Owned>(actor: Actor, owned: T, name: string): T {
  if (canManage(actor, owned)) return owned;
  throw new BusError('beyond_token', `${name} is not yours. Ask ${owned.owner ?? 'the operator'}.`);
}

/** Whether joining under this alias would take somebody else's name, and with it their mail. */
export async function isAnothersName(view: View, alias: string, caller: Caller): Promise<boolean> {
  const [agent, teammate] = [await view.agent(alias), teammateOf(caller)];
  if (agent) return agent.person !== undefined || (teammate !== undefined && agent.owner !== teammate);
  if (teammate !== undefined && (await view.read((store) => store.isOutsideSender(alias)))) return true;
  return isSenderName(view, alias);
}

export function anothersName(alias: string, { grant }: Caller): BusError {
  const message = `The alias ${quote(alias)} is somebody else's. Choose another.`;
  return new BusError(grant?.kind === 'person' ? 'beyond_token' : 'alias_held', message, { alias });
}

export async function isSenderName(view: View, name: string): Promise<boolean> {
  const issued = await view.read((store) => store.listIssuedTokens());
  return issued.some(({ kind, alias }) => kind === 'sender' && alias === name);
}
