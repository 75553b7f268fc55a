import fs from 'node:fs';
import path from 'node:path';
import type { Environment } from '@crewline/home';
import { folderFrom, userFolder } from '../setup/locations.ts';
import { readTail } from '../status/read-tail.ts';

const MAX_SETTINGS_BYTES = 256 * 1024;

export function copilotFolder(env: Environment): string {
  return folderFrom(env, 'COPILOT_HOME') ?? path.join(userFolder(env), '.copilot');
}

export const hooksFile = (env: Environment): string => path.join(copilotFolder(env), 'hooks/crewline.json');

export const extensionFile = (env: Environment): string =>
  path.join(copilotFolder(env), 'extensions/crewline/extension.mjs');

/** The file may have comments, and a hook has no time to load a parser for those. */
export function loadsOurExtension(env: Environment): boolean {
  const settings = readTail(path.join(copilotFolder(env), 'settings.json'), MAX_SETTINGS_BYTES);
  return fs.existsSync(extensionFile(env)) && /"experimental"\s*:\s*true/.test(settings.replace(/^\s*\/\/.*/gm, ''));
}
