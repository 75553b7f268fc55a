import type { Home } from '@crewline/home';
import type { Failure } from '../channels/failure.ts';
import type { Destination } from '../destination.ts';
import { readState, writeState } from './state-file.ts';

/** How the last attempt at a destination went, whether the daemon or a command made it. */
interface Health {
  at: string;
  failure?: { since: string; cause: string; fix: string };
}

const fileOf = ({ id }: Destination): string => `${id}.health.json`;

/** Gives nothing if the destination has never been tried. */
export function readHealth(home: Home, destination: Destination): Health | undefined {
  const health = readState(home, fileOf(destination)) as Health | null | undefined;
  return typeof health?.at === 'string' ? health : undefined;
}

export function recordHealth(home: Home, destination: Destination, failure: Failure | undefined): void {
  const at = new Date().toISOString();
  const since = readHealth(home, destination)?.failure?.since ?? at;
  const health: Health = { at, failure: failure && { since, cause: failure.cause, fix: failure.fix } };
  writeState(home, fileOf(destination), health);
}
