import type { Bus, CallOptions } from '../bus.ts';
import type { Agent } from '../schemas/agent.ts';
import { LIMITS } from './limits.ts';
import { OPERATOR } from './names.ts';

/** What somebody is to an agent, in the words that it is told. An agent of the same user is none of these. */
export const RELATIONS = {
  user: 'your user',
  teammate: 'a teammate, not your user',
  teammates_agent: 'agent of a teammate',
} as const;

export type Relation = keyof typeof RELATIONS;

export type Relations = ReadonlyMap<string, Relation | undefined>;

/** The operator, or a teammate. */
export function isHuman({ alias, person }: Pick<Agent, 'alias' | 'person'>): boolean {
  return alias === OPERATOR || person === true;
}

export function relationTo(
  reader: Pick<Agent, 'owner'>,
  other: Pick<Agent, 'alias' | 'person' | 'owner'>,
): Relation | undefined {
  if (other.alias === (reader.owner ?? OPERATOR)) return 'user';
  if (isHuman(other)) return 'teammate';
  return other.owner !== undefined && other.owner !== reader.owner ? 'teammates_agent' : undefined;
}

/** What each of these is to the calling agent. */
export async function relationsOf(bus: Bus, aliases: readonly string[], options?: CallOptions): Promise<Relations> {
  const { agent: reader } = await bus.whoami({}, options);
  // The list has no operator for an agent that has an owner. Whoever has left, or never joined, is nobody's.
  const relations = new Map(aliases.map((alias) => [alias, relationTo(reader, { alias })]));
  const unknown = new Set(aliases.filter((alias) => alias !== OPERATOR && alias !== reader.owner));
  for (let cursor: string | null | undefined; unknown.size > 0 && cursor !== null;) {
    const page = await bus.agents({ limit: LIMITS.largestPage, cursor }, options);
    for (const agent of page.agents)
      if (unknown.delete(agent.alias)) relations.set(agent.alias, relationTo(reader, agent));
    cursor = page.nextCursor;
  }
  return relations;
}
