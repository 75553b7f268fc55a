import fs from 'node:fs';
import path from 'node:path';
import { artifactStem, LIMITS } from '@crewline/roster';
import type { Pack } from './build-pack.ts';
import { saveFile, statOf, writing } from './files.ts';

export const archivePath = (stem: string): string => `${stem}.mur.zip`;

/** Names the folder that a pack was made from, relative to the project. */
export const sidecarPath = (stem: string): string => `${stem}.source`;

export function storePack(project: string, { stem, folder, bytes, sha256 }: Pack): void {
  const hashFile = `${stem}.sha256`;
  // An archive counts only with its hash, so a crash in between leaves no pack rather than one that looks tampered with.
  if (readShortFile(hashFile)?.trim() !== sha256) writing(hashFile, () => fs.rmSync(hashFile, { force: true }));
  saveFile(archivePath(stem), bytes);
  saveFile(sidecarPath(stem), `${sourceName(project, folder)}\n`);
  saveFile(hashFile, sha256);
}

export function sourceName(project: string, folder: string): string {
  return path.relative(project, folder) || '.';
}

/** The folder that this version was packed from, while that exists. */
export function recordedSource(project: string, capsule: string, version: string): string | undefined {
  const recorded = readShortFile(sidecarPath(artifactStem(project, capsule, version)))?.replace(/\r?\n$/, '');
  const folder = recorded ? path.resolve(project, recorded) : undefined;
  return folder !== undefined && statOf(folder)?.isDirectory() ? folder : undefined;
}

/** Those of all the capsule's versions, since a folder stays its source when its version goes up. */
export function recordedSources(project: string, capsule: string): string[] {
  const versions = path.dirname(path.dirname(artifactStem(project, capsule, '0')));
  if (!statOf(versions)?.isDirectory()) return [];
  return fs.readdirSync(versions).flatMap((version) => {
    try {
      return recordedSource(project, capsule, version) ?? [];
    } catch {
      // A stray folder whose name is no version.
      return [];
    }
  });
}

function readShortFile(file: string): string | undefined {
  const stats = statOf(file);
  if (!stats?.isFile() || stats.size > LIMITS.sidecarBytes) return undefined;
  return fs.readFileSync(file, 'utf8');
}
