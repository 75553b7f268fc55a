import path from 'node:path';
import { followLinks, prepareHome } from '@crewline/home';
import { BusError, isBusError } from '@crewline/protocol/wire';
import {
  checkCopyTarget,
  copyToPostgres,
  keepDatabase,
  reconcileBackup,
  removeSearchIndex,
  replaceDatabase,
  replacedName,
  stageBackup,
  type FileLock,
  type Reconciliation,
} from '@crewline/store';
import { save } from './back-up.ts';
import { locateBus, type BusLocation, type LocalBus } from './locate-bus.ts';
import { takeOver } from './take-over.ts';

interface RestoreRequest extends BusLocation {
  file: string;
  /** Resolves once the home's daemon, if there is one, has let go of it. */
  stopDaemon: () => Promise<unknown>;
}

interface Restored extends Reconciliation {
  file: string;
  into: string;
  /** Holds what was replaced, and is null if there was nothing. */
  kept: string | null;
}

export async function restore(request: RestoreRequest): Promise<Restored> {
  const bus = locateBus(request);
  const { home, url } = bus;
  const file = path.resolve(request.file);
  prepareHome(home);
  const staged = stageBackup(file, bus.file);
  let lock: FileLock | undefined;
  try {
    if (followLinks(file) === bus.place)
      throw new BusError('invalid_backup', `${file} is the bus's own database. Give a backup of it.`, { file });
    lock = await takeOver(home, request.stopDaemon);
    const keepAs = replacedName(bus.file, new Date());
    removeSearchIndex(home.searchIndex);
    const isKept = url === undefined ? keepDatabase(bus.file, keepAs) : await keepPostgres({ ...bus, url }, keepAs);
    const reconciliation = reconcileBackup(staged, url === undefined ? bus.file : keepAs);
    if (url === undefined) replaceDatabase(bus.file, staged);
    // This is one transaction, and is refused while any daemon serves the database.
    else await copyToPostgres(staged.file, url, { replace: isKept });
    return { file, into: bus.place, kept: isKept ? keepAs : null, ...reconciliation };
  } finally {
    lock?.release();
    staged.discard();
  }
}

/** Says whether there was anything to keep. */
async function keepPostgres(bus: LocalBus & { url: string }, keepAs: string): Promise<boolean> {
  const holdsBus = await checkCopyTarget(bus.url).then(
    () => false,
    (error: unknown) => {
      if (!isBusError(error, 'database_not_empty')) throw error;
      return true;
    },
  );
  if (holdsBus) await save(bus, keepAs, { replace: false });
  return holdsBus;
}
