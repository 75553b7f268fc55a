import { BusError, type Crew } from '@crewline/protocol/wire';
import type { Session } from '../program/session.ts';
import { crewsNamed, isLive, oneOf, sessionFor } from './choose-crew.ts';
import { ownCrews } from './own-crews.ts';
import { stoppedBlocks } from './views.ts';

const TIMEOUT_SECONDS = 60;

export async function down(here: Session, named: string | undefined, all = false): Promise<void> {
  const session = sessionFor(here, named);
  const { bus, output } = session;
  const meant = all && named === undefined ? (await bus.crews({})).crews : await crewsNamed(session, named);
  const chosen = all ? await ownCrews(bus, meant.filter(isLive)) : [oneOf(meant)];

  async function stop({ id }: Crew): Promise<Crew> {
    await bus.stopCrew({ id });
    const { crew } = await bus.crew({ id, wait: TIMEOUT_SECONDS });
    if (!isLive(crew)) return crew;
    const message = `The crew ${id} has not stopped. End its supervisor (pid ${crew.pid} on ${crew.host}), and its members end with it.`;
    throw new BusError('timed_out', message, { crew });
  }
  const crews = await output.whileWaiting('Stopping', Promise.all(chosen.map(stop)));
  await output.show({ crews }, () =>
    crews.length === 0 ? ['No crew is up.'] : crews.flatMap((crew) => stoppedBlocks(crew, !chosen.every(isLive))),
  );
}
