import fs from 'node:fs';
import path from 'node:path';
import { BusError } from '@crewline/protocol/wire';
import { artifactStem } from '@crewline/roster';
import { CAPSULES_FOLDER, realPath, ROSTER_FILE, statOf, writing } from './files.ts';
import { packCapsule } from './pack-capsule.ts';
import { STARTER_CAPSULES, STARTER_FILES } from './starter-crew.ts';
import { archivePath } from './store.ts';

/** Writes a crew of two scripts and packs it, or writes nothing if anything is in its way. */
export function initProject(dir: string): { folder: string; files: string[] } {
  const folder = realPath(dir);
  if (statOf(folder)?.isDirectory() === false) {
    throw new BusError('file_exists', `${folder} is a file. Name a folder for the crew.`, { file: folder });
  }
  const sources = STARTER_CAPSULES.map(({ capsule }) => path.join(folder, CAPSULES_FOLDER, capsule));
  const packs = STARTER_CAPSULES.map(({ capsule, version }) => archivePath(artifactStem(folder, capsule, version)));
  const file = [path.join(folder, ROSTER_FILE), ...sources, ...packs].find(isTaken);
  if (file !== undefined) {
    const message = `${file} exists already, so nothing was written. Name another folder: crewline roster init DIR`;
    throw new BusError('file_exists', message, { file });
  }

  for (const [name, content] of Object.entries(STARTER_FILES)) {
    const target = path.join(folder, name);
    writing(target, () => {
      makeFolder(path.dirname(target));
      fs.writeFileSync(target, content, { flag: 'wx' });
    });
  }
  for (const source of sources) packCapsule(source, folder);
  return { folder: realPath(folder), files: Object.keys(STARTER_FILES) };
}

/** A link that leads nowhere takes its name too. */
function isTaken(file: string): boolean {
  try {
    fs.lstatSync(file);
    return true;
  } catch {
    return false;
  }
}

/** Node's recursive mkdir can spin for ever on a virtual file system. */
function makeFolder(folder: string): void {
  if (statOf(folder)) return;
  makeFolder(path.dirname(folder));
  fs.mkdirSync(folder);
}
