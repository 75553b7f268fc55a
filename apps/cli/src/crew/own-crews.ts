import type { Bus, Crew } from '@crewline/protocol/wire';
import { allPages } from '@crewline/station';

/** Of crews that are up, those that the caller may stop: a teammate also sees the crews of others. */
export async function ownCrews(bus: Bus, live: Crew[]): Promise<Crew[]> {
  const { agent: caller } = await bus.whoami({});
  if (!caller.person) return live;
  const agents = await allPages(
    (page) => bus.agents({ ...page, all: true }),
    (page) => page.agents,
  );
  const own = new Set(agents.filter(({ owner }) => owner === caller.alias).map(({ crew }) => crew));
  return live.filter(({ id }) => own.has(id));
}
