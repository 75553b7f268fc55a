import type { Audience } from '@crewline/store';
import { projectOf, type Actor } from '../agents/actor.ts';
import type { View } from '../engine/view.ts';

/** What an actor may look at: its own mail and its project's. Undefined for the operator, who sees everything. */
export async function audienceOf(view: View, actor: Actor): Promise<Audience | undefined> {
  return actor.kind === 'operator' ? undefined : { alias: actor.alias, project: await projectOf(view, actor) };
}

/** The projects that may see a message or a task, from those of its parties. The operator has none. */
export function projectsOf(projects: readonly (string | null | undefined)[]): string[] {
  return [...new Set(projects)].filter((project) => typeof project === 'string');
}

export function admits(
  audience: Audience | undefined,
  parties: readonly string[],
  projects: readonly string[],
): boolean {
  if (!audience) return true;
  const { alias, project } = audience;
  return (alias !== null && parties.includes(alias)) || (project !== null && projects.includes(project));
}
