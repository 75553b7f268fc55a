import fs from 'node:fs';
import path from 'node:path';
import type { Home } from '@crewline/home';
import { isBusError, type Bus } from '@crewline/protocol/wire';

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
const CREW_ID = /^[\da-f]+$/;

/** `scratch` is for what is thrown away with the crew. The members' logs lie beside the two. */
export function foldersOf(home: Home, crew: string): { own: string; scratch: string; worktrees: string } {
  const own = path.join(home.crews, crew);
  return { own, scratch: path.join(own, 'scratch'), worktrees: path.join(own, 'worktrees') };
}

/** Removes what crews that stopped long ago have left. One that kept a worktree holds somebody's work, and stays. */
export async function removeOldCrewFolders(bus: Bus, home: Home): Promise<void> {
  for (const id of namesIn(home.crews).filter((name) => CREW_ID.test(name))) {
    const { own, worktrees } = foldersOf(home, id);
    const isOld = ['.', ...namesIn(own)].every((name) => isLongUnchanged(path.join(own, name)));
    if (isOld && namesIn(worktrees).length === 0 && (await hasStopped(bus, id)))
      fs.rmSync(own, { recursive: true, force: true });
  }
}

function namesIn(folder: string): string[] {
  return fs.existsSync(folder) ? fs.readdirSync(folder) : [];
}

function isLongUnchanged(file: string): boolean {
  return Date.now() - (fs.lstatSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) > KEPT_MS;
}

/** A crew that this bus does not know may be running on another. */
async function hasStopped(bus: Bus, id: string): Promise<boolean> {
  try {
    return (await bus.crew({ id })).crew.status === 'stopped';
  } catch (error) {
    if (isBusError(error, 'unknown_crew')) return false;
    throw error;
  }
}

export function logOf(home: Home, crew: string, member: string): string {
  return path.join(foldersOf(home, crew).own, `${member}.log`);
}

export const branchOf = (crew: string, member: string): string => `crew/${crew}/${member}`;
