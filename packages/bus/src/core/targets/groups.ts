import { BusError, quote } from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';
import { firstFew, nearMisses, suggest } from './near-misses.ts';

const EVERYONE = 'all';

interface Group {
  typed: string;
  project: string;
  /** A role, or `all`. */
  name: string;
}

/** Reads `@ROLE` and `project:@ROLE`. Anything else is no group. */
export function parseGroup(typed: string, ownProject: string): Group | undefined {
  const [, project = ownProject, name] = /^(?:([^:]*):)?@(.*)$/s.exec(typed) ?? [];
  return name === undefined ? undefined : { typed, project, name };
}

const groupNamesOf = ({ role }: AgentRecord): string[] => (role === null ? [EVERYONE] : [EVERYONE, role]);

/** The groups that an agent is in, as somebody in `ownProject` would type them; with null, all in full. */
export function groupsOf(agent: AgentRecord, ownProject: string | null): string[] {
  if (agent.project === null) return [];
  const prefix = agent.project === ownProject ? '' : `${agent.project}:`;
  return groupNamesOf(agent).map((name) => `${prefix}@${name}`);
}

/** `present` holds neither the sender nor the departed. */
export function membersOf(group: Group, present: readonly AgentRecord[], ownProject: string): AgentRecord[] {
  const namesakes = present.filter((agent) => agent.project !== null && groupNamesOf(agent).includes(group.name));
  const members = namesakes.filter(({ project }) => project === group.project);
  if (members.length > 0) return members;

  const known = present.flatMap((agent) => groupsOf(agent, ownProject)).map((name) => ({ name }));
  const candidates = firstFew([
    ...namesakes.map(({ project }) => `${project ?? ''}:@${group.name}`),
    ...nearMisses(group.typed, known),
  ]);
  throw new BusError(
    'empty_group',
    `The group ${quote(group.typed)} holds nobody else in project ${quote(group.project)}. ${suggest(candidates)}`,
    { target: group.typed, candidates },
  );
}
