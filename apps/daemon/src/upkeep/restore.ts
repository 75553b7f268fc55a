import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { followLinks, prepareHome, type Home } from '@crewline/home';
import { BusError, isBusError } from '@crewline/protocol/wire';
import { removeSearchIndex, replaceDatabase, replacedName, stageBackup, type FileLock } from '@crewline/store';
import { claimHome } from '../lifecycle/claim-home.ts';
import { locateBus, type Whereabouts } from './locate-bus.ts';

interface RestoreRequest extends Whereabouts {
  file: string;
  /** Resolves once the home's daemon, if there is one, has let go of it. */
  stopDaemon: () => Promise<unknown>;
}

/** Hooks start daemons at any moment, and one that is starting holds the home before it can be asked to stop. */
const CLAIMS = 100;
const CLAIM_PAUSE_MS = 100;

/** `kept` holds what was replaced, and is null if there was nothing. */
export async function restore(request: RestoreRequest): Promise<{ file: string; into: string; kept: string | null }> {
  const { home, file: database } = locateBus(request);
  const file = path.resolve(request.file);
  prepareHome(home);
  const staged = stageBackup(file, database);
  let lock: FileLock | undefined;
  try {
    if (followLinks(file) === database)
      throw new BusError('invalid_backup', `${file} is the bus's own database. Give a backup of it.`, { file });
    lock = await takeHome(home, request.stopDaemon);
    const keepAs = replacedName(database, new Date());
    removeSearchIndex(home.searchIndex);
    return { file, into: database, kept: replaceDatabase(database, staged, keepAs) ? keepAs : null };
  } finally {
    lock?.release();
    staged.discard();
  }
}

async function takeHome(home: Home, stopDaemon: () => Promise<unknown>): Promise<FileLock> {
  for (let claim = 0; claim < CLAIMS; claim++) {
    await stopDaemon();
    try {
      return await claimHome(home);
    } catch (error) {
      if (!isBusError(error, 'daemon_already_running')) throw error;
    }
    await pause(CLAIM_PAUSE_MS);
  }
  throw new BusError(
    'daemon_already_running',
    `A daemon or another restore keeps holding ${home.lock}, so nothing was restored. End it, and run this again.`,
    { home: home.directory },
  );
}
