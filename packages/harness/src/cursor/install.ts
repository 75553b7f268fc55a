import path from 'node:path';
import type { Environment } from '../adapter.ts';
import { hookEntries, SERVER_NAME, serverEntry } from '../setup/entries.ts';
import type { Installer } from '../setup/installer.ts';
import { folderFrom, userFolder } from '../setup/locations.ts';
import { cursor } from './adapter.ts';
import { cursorBlockers } from './blockers.ts';

const folder = (env: Environment): string => path.join(userFolder(env), '.cursor');
const hooksFile = (env: Environment): string => path.join(folder(env), 'hooks.json');
// The only file that this variable is documented to move.
const cliConfigFile = (env: Environment): string =>
  path.join(folderFrom(env, 'CURSOR_CONFIG_DIR') ?? folder(env), 'cli-config.json');

export const cursorInstaller: Installer = {
  adapter: cursor,
  programs: ['cursor-agent', 'cursor'],
  folder,
  files: (env, launcher) => [
    { format: 'json', path: path.join(folder(env), 'mcp.json'), server: serverEntry('mcpServers', launcher) },
    {
      format: 'json',
      path: hooksFile(env),
      hooks: {
        areGrouped: false,
        entries: hookEntries(cursor, launcher, (command, timeout) => ({ command, timeout })),
        required: { version: 1 },
      },
    },
    {
      format: 'json',
      path: cliConfigFile(env),
      approval: { at: ['permissions', 'allow'], item: `Mcp(${SERVER_NAME}:*)` },
    },
  ],
  blockers(context) {
    const { env } = context;
    return cursorBlockers(context, { folder: folder(env), hooks: hooksFile(env), cliConfig: cliConfigFile(env) });
  },
  steps: ['Start Cursor, and restart any conversation that is open. Crewline has not been tried with Cursor itself.'],
};
