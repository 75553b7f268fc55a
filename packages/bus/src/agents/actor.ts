import {
  aliasSchema,
  BUS_SENDER,
  BusError,
  OPERATOR,
  quote,
  type Caller,
  type ProjectIdentity,
} from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';
import { agentOfConversation, belongsElsewhere } from '../conversations/bindings.ts';
import type { View } from '../engine/view.ts';
import { projectOfFolder } from './projects.ts';
import { refuseUnprovenMember } from './tokens.ts';

/** Who a call turned out to be from. */
export type Actor =
  | { kind: 'agent'; alias: string; agent: AgentRecord }
  | { kind: 'operator'; alias: typeof OPERATOR; folder: ProjectIdentity | undefined }
  /** Gave an alias that has never joined, as a CI script does. */
  | { kind: 'outsider'; alias: string }
  /** Runs in a harness's conversation that has not joined. It can look, but it cannot speak. */
  | { kind: 'stranger'; alias: null; folder: ProjectIdentity | undefined };

export type Sender = Exclude<Actor, { kind: 'stranger' }>;

export async function identify(view: View, caller: Caller): Promise<Actor> {
  const actor = await recognise(view, caller);
  if (actor.kind === 'operator' || (actor.kind === 'agent' && actor.agent.presence === 'away'))
    view.onCall(actor.alias);
  return actor;
}

/** The same, for a call that is no sign of life. */
export async function recognise(view: View, caller: Caller): Promise<Actor> {
  const own = (caller.token ?? caller.harness) === undefined ? undefined : await agentOfConversation(view, caller);
  if (own) return { kind: 'agent', alias: own.alias, agent: own };

  const { agent: alias, project: folder } = caller;
  if (alias === undefined && caller.harness !== undefined) return { kind: 'stranger', alias: null, folder };
  if (alias === undefined || alias === OPERATOR) return { kind: 'operator', alias: OPERATOR, folder };

  const agent = await view.agent(alias);
  refuseUnprovenMember(agent);
  if (agent)
    return belongsElsewhere(agent, caller)
      ? { kind: 'stranger', alias: null, folder }
      : { kind: 'agent', alias, agent };
  checkAlias(alias);
  return { kind: 'outsider', alias };
}

export async function identifySender(view: View, caller: Caller): Promise<Sender> {
  const actor = await identify(view, caller);
  if (actor.kind === 'stranger') throw notJoined(actor);
  return actor;
}

/** The caller, who must have an inbox. An outsider's typo would otherwise look like an empty one. */
export function asMember(actor: Actor): Extract<Actor, { kind: 'agent' | 'operator' }> {
  if (actor.kind === 'stranger' || actor.kind === 'outsider') throw notJoined(actor);
  return actor;
}

/** The caller, who must be an agent. `operatorLimit` completes "The operator …". */
export function asAgent(actor: Actor, operatorLimit: string): AgentRecord {
  const member = asMember(actor);
  if (member.kind === 'agent') return member.agent;
  throw new BusError('reserved_alias', `The operator ${operatorLimit}. Name an agent with --as ALIAS.`, {
    alias: OPERATOR,
  });
}

/** The project in which the actor's bare labels and groups are read. */
export async function projectOf(view: View, actor: Actor): Promise<string | null> {
  if (actor.kind === 'agent') return actor.agent.project;
  if (actor.kind === 'outsider' || !actor.folder) return null;
  return (await projectOfFolder(view, actor.folder)).name;
}

/** Refuses what no agent can be called. */
export function checkAlias(alias: string): void {
  const fault = aliasSchema.safeParse(alias).error?.issues[0];
  if (fault) throw new BusError('invalid_alias', `The alias ${quote(alias)} ${fault.message}.`, { alias });
  if (alias === OPERATOR || alias === BUS_SENDER) {
    const owner = alias === OPERATOR ? 'the human operator' : "the bus's own notices";
    throw new BusError('reserved_alias', `The alias ${quote(alias)} is reserved for ${owner}. Choose another.`, {
      alias,
    });
  }
}

/** Nothing is given to an agent that has left, since nothing would take it back at a departure. */
export function requirePresent(actor: Actor): void {
  if (actor.kind !== 'agent' || actor.agent.presence !== 'departed') return;
  throw new BusError('not_joined', `${actor.alias} has left. Come back first with: crewline join ${actor.alias}`, {
    alias: actor.alias,
  });
}

export function notJoined({ alias }: Actor): BusError {
  if (alias !== null) {
    return new BusError(
      'not_joined',
      `${quote(alias)} has not joined. Check the spelling, or run: crewline join ${alias}`,
      { alias },
    );
  }
  return new BusError(
    'not_joined',
    'This runs inside a coding agent that has not joined, and an agent does not act as the operator. Run `crewline join` first, or name the caller with --as.',
  );
}
