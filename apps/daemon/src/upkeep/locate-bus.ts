import fs from 'node:fs';
import { followLinks, locateHome, readDaemonSettings, type Home } from '@crewline/home';
import { BusError } from '@crewline/protocol/wire';

export interface Whereabouts {
  env: Record<string, string | undefined>;
  isDaemonRunning: boolean;
}

export interface LocalBus {
  home: Home;
  /** Behind any link, which is where SQLite keeps its side files. */
  file: string;
}

/** Refuses to guess: a daemon's flags are unknown here, and a `bus.db` that it does not use may be long out of date. */
export function locateBus({ env, isDaemonRunning }: Whereabouts): LocalBus {
  const home = locateHome(env);
  const file = followLinks(home.database);
  const { database } = readDaemonSettings(home, env);
  // A daemon on SQLite has a log for as long as it runs.
  if (database !== undefined || (isDaemonRunning && !fs.existsSync(`${file}-wal`)))
    throw new BusError('invalid_config', `This bus is not in ${file}. Use the tools of its database.`);
  return { home, file };
}
