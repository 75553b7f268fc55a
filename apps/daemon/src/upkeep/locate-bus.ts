import {
  followLinks,
  locateHome,
  readDaemonSettings,
  readPostgresMarker,
  type Environment,
  type Home,
} from '@crewline/home';
import { BusError } from '@crewline/protocol/wire';
import { describeDatabase } from '@crewline/store';
import { refuseIfOnPostgres } from '../lifecycle/open-store.ts';

export interface BusLocation {
  env: Environment;
  isDaemonRunning: boolean;
}

export interface LocalBus {
  home: Home;
  /** The home's SQLite file, behind any link, which is where SQLite keeps its side files. */
  file: string;
  /** If the bus is in PostgreSQL instead. */
  url: string | undefined;
  /** Where it is, without a password. */
  place: string;
}

/** Refuses to guess: a daemon's flags are unknown here, and a database that it does not use may be long out of date. */
export function locateBus({ env, isDaemonRunning }: BusLocation): LocalBus {
  const home = locateHome(env);
  const file = followLinks(home.database);
  const { database: url } = readDaemonSettings(home, env);
  if (url === undefined) refuseIfOnPostgres(home);

  const place = url === undefined ? file : describeDatabase(url);
  const served = readPostgresMarker(home) ?? file;
  if (isDaemonRunning && served !== place) {
    throw new BusError(
      'invalid_config',
      `The daemon serves ${served}, but the settings here name ${place}, so nothing was done. Correct daemon.database or CREWLINE_DATABASE, or stop the daemon.`,
    );
  }
  return { home, file, url, place };
}
