import {
  aliasSchema,
  BUS_SENDER,
  BusError,
  OPERATOR,
  quote,
  wayOutOf,
  type ProjectIdentity,
  type ShellOrigin,
} from '@crewline/protocol';
import type { AgentRecord, PersonRecord } from '@crewline/store';
import { teammateOf, type Caller } from '../../engine/caller.ts';
import type { View } from '../../engine/view.ts';
import { beyondToken, refuseUnprovenMember } from '../access/agent-tokens.ts';
import { checkProject, coversProject } from '../access/project-scope.ts';
import { agentOfConversation, belongsElsewhere } from '../conversations/bindings.ts';
import { projectOfFolder } from './projects.ts';

/** Who a call turned out to be from. */
export type Actor = {
  /** The only projects in which it may act. */
  allowedProjects?: readonly string[];
} &
  /** With `readsOnlyOwn`, it does not see its project's mail. */
  (
    | { kind: 'agent'; alias: string; agent: AgentRecord; readsOnlyOwn?: boolean }
    /** A teammate. */
    | {
        kind: 'person';
        alias: string;
        record: AgentRecord & { person: PersonRecord };
        folder: ProjectIdentity | undefined;
      }
    | { kind: 'operator'; alias: typeof OPERATOR; folder: ProjectIdentity | undefined }
    /** Gave an alias that has never joined, as a CI script does. */
    | { kind: 'outsider'; alias: string }
    /** Runs in a harness's conversation that has not joined. It can look, but it cannot speak. */
    | { kind: 'stranger'; alias: null; folder: ProjectIdentity | undefined; shell?: ShellOrigin }
  );

export type Sender = Exclude<Actor, { kind: 'stranger' }>;

/** The operator, or a teammate. */
export type Human = Extract<Actor, { kind: 'operator' | 'person' }>;

export function isHumanActor(actor: Actor): actor is Human {
  return actor.kind === 'operator' || actor.kind === 'person';
}

export async function identify(view: View, caller: Caller): Promise<Actor> {
  const actor = await recognise(view, caller);
  if (isHumanActor(actor) || (actor.kind === 'agent' && actor.agent.presence === 'away')) view.onCall(actor.alias);
  return actor;
}

/** The same, for a call that is no sign of life. */
export async function recognise(view: View, caller: Caller): Promise<Actor> {
  const { grant, project: folder } = caller;
  const allowedProjects = allowedProjectsOf(caller);
  if (grant?.kind === 'sender') {
    if ((caller.agent ?? grant.alias) !== grant.alias) throw beyondToken(grant, caller.agent ?? '');
    return { kind: 'outsider', alias: grant.alias, allowedProjects };
  }
  const own = (caller.token ?? caller.harness) === undefined ? undefined : await agentOfConversation(view, caller);
  if (own) return actorFor(own, caller);

  const teammate = teammateOf(caller);
  const stranger = { kind: 'stranger', alias: null, folder, allowedProjects, shell: caller.shell } as const;
  if (caller.agent === undefined && caller.harness !== undefined) return stranger;
  const alias = (caller.agent ?? OPERATOR) === OPERATOR ? teammate : caller.agent;
  if (alias === undefined) return { kind: 'operator', alias: OPERATOR, folder };

  const agent = await view.agent(alias);
  if (teammate !== undefined && alias !== teammate && agent?.owner !== teammate) throw notTheirs(teammate, alias);
  if (agent?.person) {
    const { person } = agent;
    return {
      kind: 'person',
      alias,
      record: { ...agent, person },
      folder,
      allowedProjects: allowedProjects ?? person.projects,
    };
  }
  refuseUnprovenMember(agent);
  if (agent) return belongsElsewhere(agent, caller) ? stranger : actorFor(agent, caller);
  checkAlias(alias);
  return { kind: 'outsider', alias };
}

export function allowedProjectsOf({ grant }: Caller): readonly string[] | undefined {
  return grant?.projects.length ? grant.projects : undefined;
}

function actorFor(agent: AgentRecord, caller: Caller): Actor {
  const { alias, project, crew, owner } = agent;
  // A teammate knows the tokens of their own crew's members, which therefore show no more than theirs does.
  // An agent's token that names no project is for its agent's.
  const isOwnProjectOnly = crew ? owner !== undefined : caller.grant?.kind === 'agent' && !allowedProjectsOf(caller);
  const allowedProjects = isOwnProjectOnly ? [project ?? ''] : allowedProjectsOf(caller);
  checkProject({ allowedProjects }, project ?? '');
  return { kind: 'agent', alias, agent, allowedProjects, readsOnlyOwn: caller.grant?.kind === 'agent' };
}

function notTheirs(teammate: string, alias: string): BusError {
  return new BusError(
    'beyond_token',
    `This token is ${teammate}'s, and ${quote(alias)} is no agent of theirs. Name one that is, or run: crewline join`,
    { alias },
  );
}

export async function identifySender(view: View, caller: Caller): Promise<Sender> {
  const actor = await identify(view, caller);
  if (actor.kind === 'stranger') throw notJoined(actor);
  return actor;
}

/** The caller, who must have an inbox. An outsider's typo would otherwise look like an empty one. */
export function asMember(actor: Actor): Extract<Actor, { kind: 'agent' | 'operator' | 'person' }> {
  if (actor.kind === 'stranger' || actor.kind === 'outsider') throw notJoined(actor);
  return actor;
}

/** The caller, who must be an agent. `operatorLimit` completes "The operator …". */
export function asAgent(actor: Actor, operatorLimit: string): AgentRecord {
  const member = asMember(actor);
  if (member.kind === 'agent') return member.agent;
  throw new BusError(
    'reserved_alias',
    `${member.kind === 'person' ? 'A person' : 'The operator'} ${operatorLimit}. Name an agent with --as ALIAS.`,
    {
      alias: member.alias,
    },
  );
}

/** The project in which the actor's bare labels and groups are read. */
export async function projectOf(view: View, actor: Actor): Promise<string | null> {
  if (actor.kind === 'agent') return actor.agent.project;
  const ofFolder = actor.kind === 'outsider' || !actor.folder ? null : (await projectOfFolder(view, actor.folder)).name;
  if (coversProject(actor, ofFolder)) return ofFolder;
  return actor.allowedProjects?.length === 1 ? (actor.allowedProjects[0] ?? null) : null;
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

export function notJoined(actor: Actor): BusError {
  const { alias } = actor;
  if (alias !== null) {
    return new BusError(
      'not_joined',
      `${quote(alias)} has not joined. Check the spelling, or run: crewline join ${alias}`,
      { alias },
    );
  }
  return new BusError(
    'not_joined',
    `This runs inside a coding agent that has not joined, and an agent does not act as the operator. Run \`crewline join\` first, or name the caller with --as.${wayOutOf(actor.shell)}`,
  );
}
