import type { Agent } from '@crewline/protocol/wire';

type Named = Pick<Agent, 'alias' | 'project' | 'label' | 'role'>;

/** The targets that reach these agents, aliases first. Those of `ownProject` also go without its name. */
export function targetNames(agents: readonly Named[], { ownProject = '', withGroups = true } = {}): string[] {
  const named = agents.flatMap(({ project, label, role }) =>
    [label, ...(withGroups ? [role && `@${role}`, '@all'] : [])].flatMap((name) =>
      name && project ? [...(project === ownProject ? [name] : []), `${project}:${name}`] : [],
    ),
  );
  return [...new Set([...agents.map(({ alias }) => alias), ...named])];
}
