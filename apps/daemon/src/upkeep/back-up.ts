import fs from 'node:fs';
import path from 'node:path';
import { followLinks } from '@crewline/home';
import { BusError } from '@crewline/protocol/wire';
import { copyToSqlite, snapshotDatabase, writeBackup } from '@crewline/store';
import { locateBus, type BusLocation, type LocalBus } from './locate-bus.ts';

interface BackupRequest extends BusLocation {
  file: string;
  force: boolean;
}

/** Runs in the command's own process, so that the daemon goes on answering. */
export async function backUp(request: BackupRequest): Promise<{ file: string; bytes: number; of: string }> {
  const bus = locateBus(request);
  const file = path.resolve(request.file);
  if (bus.url === undefined && !fs.existsSync(bus.file)) {
    const message = `There is no bus in ${bus.home.directory} to back up. Check CREWLINE_HOME.`;
    throw new BusError('file_not_found', message, { file: bus.file });
  }
  refuseOwnFile(bus, file);
  await save(bus, file, { replace: request.force });
  return { file, bytes: fs.statSync(file).size, of: bus.place };
}

/** A backup is a SQLite file on both engines. */
export function save(bus: LocalBus, file: string, options: { replace: boolean }): Promise<void> {
  return writeBackup(file, options, async (draft) => {
    if (bus.url === undefined) await snapshotDatabase(bus.file, draft);
    else await copyToSqlite(bus.url, draft.file);
  });
}

function refuseOwnFile({ home }: LocalBus, file: string): void {
  // The writing explains a folder that is none.
  if (!fs.existsSync(`${path.dirname(file)}/`)) return;
  const target = followLinks(file).replace(/-(wal|shm|journal)$/, '');
  if (Object.values<string>({ ...home }).some((own) => followLinks(own) === target))
    throw new BusError('invalid_input', `${file} is one of the bus's own files. Give another name.`, { file });
}
