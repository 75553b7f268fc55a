import { HELD_STATUSES, LIMITS } from '@crewline/protocol/wire';
import type { Session } from '../program/session.ts';
import { crewsNamed, isLive, sessionFor } from './choose-crew.ts';
import { crewBlocks } from './views.ts';

export async function status(here: Session, named: string | undefined): Promise<void> {
  const session = sessionFor(here, named);
  const { bus, output } = session;
  const meant = named === undefined ? (await bus.crews({})).crews : await crewsNamed(session, named);
  const crews = named === undefined || meant.some(isLive) ? meant.filter(isLive) : meant.slice(0, 1);
  const { tasks } = await bus.tasks({ status: ['open', ...HELD_STATUSES], limit: LIMITS.largestPage });
  const latest = meant[0] ? ` The latest was ${meant[0].id}: ${meant[0].ending ?? ''}.` : '';
  await output.show({ crews }, () =>
    crews.length === 0 ? [`No crew is up.${latest}`] : crews.flatMap((crew) => crewBlocks(crew, tasks)),
  );
}
