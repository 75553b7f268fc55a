import { LIMITS, type Bus, type Crew } from '@crewline/protocol/wire';

/** Of crews that are up, those that the caller may stop: a teammate also sees the crews of others. */
export async function ownCrews(bus: Bus, live: Crew[]): Promise<Crew[]> {
  const { agent: caller } = await bus.whoami({});
  if (!caller.person) return live;
  const own = new Set<string | undefined>();
  for (let cursor: string | null | undefined; cursor !== null;) {
    const page = await bus.agents({ all: true, limit: LIMITS.largestPage, cursor });
    for (const { owner, crew } of page.agents) if (owner === caller.alias) own.add(crew);
    cursor = page.nextCursor;
  }
  return live.filter(({ id }) => own.has(id));
}
