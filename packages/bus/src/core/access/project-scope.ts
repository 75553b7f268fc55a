import { BusError, OPERATOR, quote } from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';
import type { Actor } from '../agents/actor.ts';

// A token may be limited to some projects. An actor with no such limit has `allowedProjects` undefined.

export type ProjectScope = Pick<Actor, 'allowedProjects'>;

export function coversProject({ allowedProjects }: ProjectScope, project: string | null): boolean {
  return allowedProjects === undefined || (project !== null && allowedProjects.includes(project));
}

export function checkProject(actor: ProjectScope, project: string): string {
  if (coversProject(actor, project)) return project;
  const candidates = actor.allowedProjects ?? [];
  const subject = project === '' ? 'This call is from no project' : `The project ${quote(project)} is not this token's`;
  throw new BusError('beyond_token', `${subject}. It is for ${candidates.join(', ')}: name one with --project.`, {
    project,
    candidates,
  });
}

/** Whether the actor may know of this agent or person, and write to them. */
export function coversAgent(actor: Actor, { alias, project, person }: AgentRecord): boolean {
  if (!actor.allowedProjects || alias === actor.alias) return true;
  if (actor.kind === 'agent' && alias === actor.agent.owner) return true;
  if (alias === OPERATOR) return actor.kind !== 'outsider';
  return (person?.projects ?? [project]).some((theirs) => coversProject(actor, theirs));
}

export function checkAgent(actor: Actor, agent: AgentRecord): AgentRecord {
  if (coversAgent(actor, agent)) return agent;
  const message = `${agent.alias} is outside this token's projects (${actor.allowedProjects?.join(', ') ?? ''}). Ask the operator for a wider one.`;
  throw new BusError('beyond_token', message, { alias: agent.alias });
}
