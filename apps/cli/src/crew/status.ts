import { HELD_STATUSES, SUBMITTED_STATUSES } from '@crewline/protocol/wire';
import { allPages } from '@crewline/station';
import type { Session } from '../program/session.ts';
import { crewsNamed, isLive, sessionFor } from './choose-crew.ts';
import { crewBlocks } from './views.ts';

export async function status(here: Session, named: string | undefined): Promise<void> {
  const session = sessionFor(here, named);
  const { bus, output } = session;
  const meant = named === undefined ? (await bus.crews({})).crews : await crewsNamed(session, named);
  const crews = named === undefined || meant.some(isLive) ? meant.filter(isLive) : meant.slice(0, 1);
  const tasks = await allPages(
    (page) => bus.tasks({ ...page, status: ['open', ...HELD_STATUSES, ...SUBMITTED_STATUSES] }),
    (page) => page.tasks,
  );
  const latest = meant[0] ? ` The latest was ${meant[0].id}: ${meant[0].ending ?? ''}.` : '';
  await output.show({ crews }, () =>
    crews.length === 0 ? [`No crew is up.${latest}`] : crews.flatMap((crew) => crewBlocks(crew, tasks)),
  );
}
