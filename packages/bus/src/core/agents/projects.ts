import { BusError, quote, type ProjectIdentity } from '@crewline/protocol';
import type { Change, ProjectRecord } from '@crewline/store';
import type { View } from '../../engine/view.ts';
import { checkProject, type ProjectScope } from '../access/project-scope.ts';
import { nearMisses, suggest } from '../targets/near-misses.ts';

export interface ChosenProject {
  name: string;
  /** What registers it, if it is new. */
  changes: Change[];
}

const MAX_NAME_LENGTH = 100;

const register = (project: ProjectRecord): ChosenProject => ({
  name: project.name,
  changes: [{ type: 'put-project', project }],
});

/** A folder may be called anything, but a project's name has to stand in a target. */
function usableName(name: string): string {
  return (
    name
      .slice(0, MAX_NAME_LENGTH)
      .toWellFormed()
      .replace(/^@|[\s,:\p{Cc}]+/gu, '-') || 'project'
  );
}

/** The project with one of the folder's keys, or else the first free name: `shop`, `shop-2` and so on. */
export async function projectOfFolder(view: View, folder: ProjectIdentity): Promise<ChosenProject> {
  for (const key of new Set([...(folder.keys ?? []), folder.key])) {
    const known = await view.read((store) => store.findProject({ key }));
    if (known) return { name: known.name, changes: [] };
  }

  const wanted = usableName(folder.name);
  for (let suffix = 1; ; suffix++) {
    const name = suffix === 1 ? wanted : `${wanted}-${suffix}`;
    const holder = await view.read((store) => store.findProject({ name }));
    // A project that is only a name so far goes to the first folder of that name.
    if (!holder || (holder.key === null && suffix === 1)) return register({ name, key: folder.key });
  }
}

/** The project of this name, made if there is none. */
export async function projectNamed(
  view: View,
  name: string,
  folder: ProjectIdentity | undefined,
): Promise<ChosenProject> {
  const ofFolder = folder && (await projectOfFolder(view, folder));
  if (ofFolder?.name === name) return ofFolder;
  const known = await view.read((store) => store.findProject({ name }));
  return known ? { name, changes: [] } : register({ name, key: null });
}

export async function requireProject(view: View, name: string): Promise<string> {
  if (await view.read((store) => store.findProject({ name }))) return name;
  const projects = await view.read((store) => store.listProjects());
  const candidates = nearMisses(
    name,
    projects.map((project) => ({ name: project.name })),
  );
  throw new BusError('unknown_project', `No project is called ${quote(name)}. ${suggest(candidates)}`, { candidates });
}

/** The project that a list is narrowed to, if any. A typo, or one beyond the token, would look like an empty list. */
export async function projectFilter(
  view: View,
  actor: ProjectScope,
  named: string | undefined,
): Promise<string | undefined> {
  return named === undefined ? undefined : requireProject(view, checkProject(actor, named));
}
