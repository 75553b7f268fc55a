import { OPERATOR } from '@crewline/protocol';
import type { AgentRecord, Audience } from '@crewline/store';
import type { View } from '../../engine/view.ts';
import { projectOf, type Actor } from '../agents/actor.ts';
import { ownerFor } from './owners.ts';

/** The mail that an actor may look at: its own and its project's. Undefined for the operator, who sees everything. */
export async function audienceOf(view: View, actor: Actor): Promise<Audience | undefined> {
  if (actor.kind === 'agent' && actor.readsOnlyOwn) return { alias: actor.alias, projects: [] };
  const audience = await workAudienceOf(view, actor);
  const teammate = ownerFor(actor);
  if (!audience || teammate === undefined) return audience;
  // What an agent and a person write to each other is no business of another teammate, or of that teammate's agents.
  const people = await view.read((store) => store.listPeople());
  return { ...audience, otherPeople: [OPERATOR, ...people.filter((alias) => alias !== teammate)] };
}

/** The same for tasks, reservations and values, which an agent shares with its project whatever its token. */
export async function workAudienceOf(view: View, actor: Actor): Promise<Audience | undefined> {
  if (actor.kind === 'operator') return undefined;
  if (actor.kind === 'person') {
    const { alias, allowedProjects = [] } = actor;
    return { alias, projects: allowedProjects.flatMap((project) => [project, crewsOf(alias, project)]) };
  }
  if (actor.kind === 'outsider' || (actor.kind === 'agent' && actor.agent.crew))
    return { alias: actor.alias, projects: [] };
  return {
    alias: actor.alias,
    projects: projectsOf([actor.kind === 'agent' ? sharedWith(actor.agent) : await projectOf(view, actor)]),
  };
}

/** The project that sees an agent's mail and tasks, and whose it sees. A crew's member shares only with its owner. */
export function sharedWith(agent: AgentRecord | undefined): string | null {
  if (!agent?.crew) return agent?.project ?? null;
  return agent.owner === undefined ? null : crewsOf(agent.owner, agent.project ?? '');
}

/** Stands where a project would, for what only this teammate sees there. No project's name has a colon. */
function crewsOf(owner: string, project: string): string {
  return `${project}:${owner}`;
}

/** The projects that may see a message or a task, from those of its parties. The operator has none. */
export function projectsOf(projects: readonly (string | null | undefined)[]): string[] {
  return [...new Set(projects)].filter((project) => typeof project === 'string');
}

export function isVisibleTo(
  audience: Audience | undefined,
  parties: readonly string[],
  projects: readonly string[],
): boolean {
  if (!audience) return true;
  const { alias } = audience;
  return (alias !== null && parties.includes(alias)) || audience.projects.some((own) => projects.includes(own));
}

/** The same for a message, which its project does not share if it is private. The store's queries agree with this. */
export function isMailVisibleTo(
  audience: Audience | undefined,
  { from, to }: { from: string; to: readonly string[] },
  projects: readonly string[],
): boolean {
  const parties = [from, ...to];
  const others = audience?.otherPeople;
  const isPrivate =
    others && (to.includes(OPERATOR) || (to.length === 1 && parties.some((each) => others.includes(each))));
  return isVisibleTo(audience, parties, isPrivate ? [] : projects);
}
