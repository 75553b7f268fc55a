import fs from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import type { Environment } from '@crewline/home';
import { BusError } from '@crewline/protocol/wire';
import { findProgram } from '@crewline/source-ladder';
import type { Installer } from './installer.ts';

export function userFolder(env: Environment): string {
  return folderFrom(env, 'HOME') ?? homedir();
}

/** The folder that a variable names, if it is set. */
export function folderFrom(env: Environment, variable: string): string | undefined {
  const folder = env[variable];
  if (!folder) return undefined;
  if (path.isAbsolute(folder)) return path.resolve(folder);
  throw new BusError(
    'invalid_input',
    `${variable} is the relative path ${JSON.stringify(folder)}, which means another folder wherever a harness starts. Set it to an absolute path.`,
    { variable },
  );
}

export function isOnThisMachine({ folder, programs }: Installer, env: Environment): boolean {
  return fs.existsSync(folder(env)) || programs.some((name) => findProgram(name, env) !== undefined);
}

/** The folder with its links resolved, or as it is named if it cannot be reached. */
export function realFolder(folder: string): string {
  try {
    return fs.realpathSync(folder);
  } catch {
    return folder;
  }
}
