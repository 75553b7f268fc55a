import path from 'node:path';
import { BusError } from '@crewline/protocol/wire';
import { buildPack, type Pack } from './build-pack.ts';
import { messageOf, realPath, ROSTER_FILE, statOf } from './files.ts';
import { archivePath, storePack } from './store.ts';

export interface PackedCapsule extends Pick<Pack, 'capsule' | 'version' | 'sha256' | 'files'> {
  path: string;
}

/** Packs a folder into the project's store, under the name and version that its manifest gives. */
export function packCapsule(dir: string, projectDir: string): PackedCapsule {
  const project = realPath(projectDir);
  if (!statOf(project)?.isDirectory()) {
    throw new BusError('invalid_folder', `${project} is not a folder. Name the one that holds ${ROSTER_FILE}.`);
  }
  const pack = build(realPath(dir), project);
  storePack(project, pack);
  const { capsule, version, sha256, files, stem } = pack;
  return { capsule, version, sha256, files, path: archivePath(stem) };
}

function build(folder: string, project: string): Pack {
  try {
    if (!statOf(folder)?.isDirectory()) throw new Error('it is not a folder');
    return buildPack(folder, project);
  } catch (error) {
    const reason = messageOf(error);
    throw new BusError('invalid_capsule', `Cannot pack ${folder}: ${reason}.`, { folder, reason }, { cause: error });
  }
}

/** The current folder if it has a roster, else the nearest one with a roster from the capsule up, else the current. */
export function projectFor(dir: string, cwd: string): string {
  const hasRoster = (folder: string): boolean => statOf(path.join(folder, ROSTER_FILE)) !== undefined;
  if (hasRoster(cwd)) return cwd;
  for (let folder = path.resolve(cwd, dir); ; folder = path.dirname(folder)) {
    if (hasRoster(folder)) return folder;
    if (folder === path.dirname(folder)) return cwd;
  }
}
