import path from 'node:path';
import type { Environment } from '@crewline/home';
import { folderFrom, userFolder } from '../setup/locations.ts';

export function codexFolder(env: Environment): string {
  return folderFrom(env, 'CODEX_HOME') ?? path.join(userFolder(env), '.codex');
}
