import fs from 'node:fs';
import path from 'node:path';
import { BusError, quote, type Crew } from '@crewline/protocol/wire';
import type { Session } from '../program/session.ts';

export const isLive = ({ status }: Crew): boolean => status !== 'stopped';

/** A folder's crews are on that folder's bus. */
export function sessionFor(session: Session, named: string | undefined): Session {
  return named !== undefined && fs.existsSync(named) ? session.onBusOf(path.resolve(named)) : session;
}

/** The crews that an id or a folder means, live ones first. Without either it is the current folder. */
export async function crewsNamed({ bus }: Session, named: string | undefined): Promise<Crew[]> {
  const { crews } = await bus.crews({});
  const byId = crews.filter(({ id }) => id === named);
  if (byId.length > 0) return byId;
  if (named !== undefined && !fs.existsSync(named)) return [(await bus.crew({ id: named })).crew];

  const folder = fs.realpathSync(path.resolve(named ?? '.'));
  const exact = crews.filter(({ rosterFolder, startedIn }) => [rosterFolder, startedIn].includes(folder));
  const around = crews.filter(({ rosterFolder }) => folder.startsWith(rosterFolder + path.sep));
  if (exact.length + around.length > 0) return exact.length > 0 ? exact : around;
  const candidates = crews.filter(isLive).map(({ id }) => id);
  const nextStep = candidates.length > 0 ? `Name one of: ${candidates.join(', ')}.` : 'None is up anywhere.';
  throw new BusError('unknown_crew', `No crew was started in ${quote(folder)}. ${nextStep}`, { candidates });
}

/** The one that is live, or else the latest. */
export function oneOf(crews: Crew[]): Crew {
  const candidates = crews.filter(isLive).map(({ id }) => id);
  if (candidates.length < 2) return crews[0] as Crew;
  throw new BusError('ambiguous_crew', `Several crews are up here. Name one of: ${candidates.join(', ')}.`, {
    candidates,
  });
}
