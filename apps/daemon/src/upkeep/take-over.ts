import { setTimeout as pause } from 'node:timers/promises';
import type { Home } from '@crewline/home';
import { BusError, isBusError } from '@crewline/protocol/wire';
import type { FileLock } from '@crewline/store';
import { claimHome } from '../lifecycle/claim-home.ts';

/** Hooks start daemons at any moment, and one that is starting holds the home before it can be asked to stop. */
const CLAIMS = 100;
const CLAIM_PAUSE_MS = 100;

/** Stops the home's daemon and takes its lock, so that none starts until that is released. */
export async function takeOver(home: Home, stopDaemon: () => Promise<unknown>): Promise<FileLock> {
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
    `A daemon, a restore or a migration keeps holding ${home.lock}, so nothing was changed. Run this again once it has ended.`,
    { home: home.directory },
  );
}
