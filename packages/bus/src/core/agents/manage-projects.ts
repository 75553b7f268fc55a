import { BusError, quote, type Output, type ParsedInput } from '@crewline/protocol';
import { checkProject, coversProject } from '../access/project-scope.ts';
import { requireHuman } from '../access/require-human.ts';
import type { Call, Runtime } from '../runtime.ts';
import { recognise } from './actor.ts';
import { projectOfFolder } from './projects.ts';

export async function projects(
  { view, store }: Runtime,
  _input: unknown,
  { caller }: Call,
): Promise<Output<'projects'>> {
  const actor = await recognise(view, caller);
  const counts = new Map<string | null, number>();
  for (const { project } of await store.listAgents({ includeDeparted: false }))
    counts.set(project, (counts.get(project) ?? 0) + 1);
  const current = caller.project ? (await projectOfFolder(view, caller.project)).name : null;
  return {
    projects: (await store.listProjects())
      .filter(({ name }) => coversProject(actor, name))
      .map((project) => ({ ...project, agents: counts.get(project.name) ?? 0 })),
    current: coversProject(actor, current) ? current : null,
  };
}

/** Repeating it changes nothing, so it needs no idempotency key. */
export function addProject(
  runtime: Runtime,
  project: ParsedInput<'addProject'>,
  { caller }: Call,
): Promise<Output<'addProject'>> {
  return runtime.write(async (batch) => {
    const { name, key } = project;
    checkProject(await requireHuman(batch, caller, 'add a project'), name);
    const namesake = await batch.read((store) => store.findProject({ name }));
    if (namesake?.key === key) return { changes: [], result: { project } };
    if (namesake && namesake.key !== null) {
      const message = `The project ${quote(name)} is another repository's. Choose another name.`;
      throw new BusError('project_taken', message, { project: name });
    }
    if (await batch.read((store) => store.findProject({ key })))
      throw new BusError('project_taken', `Another project has the key ${quote(key)}. Use that project.`, { key });
    return { changes: [{ type: 'put-project', project }], result: { project } };
  });
}
