import path from 'node:path';
import type { Environment } from '@crewline/home';
import { hookEntries, SERVER_NAME, serverEntry, withOwnMatcher } from '../setup/entries.ts';
import type { Hook, Installer } from '../setup/installer.ts';
import { folderFrom, userFolder } from '../setup/locations.ts';
import { cursorAdapter, MCP_PREFIX } from './adapter.ts';
import { cursorBlockers } from './blockers.ts';

const folder = (env: Environment): string => path.join(userFolder(env), '.cursor');
const hooksFile = (env: Environment): string => path.join(folder(env), 'hooks.json');
// The only file that this variable is documented to move.
const cliConfigFile = (env: Environment): string =>
  path.join(folderFrom(env, 'CURSOR_CONFIG_DIR') ?? folder(env), 'cli-config.json');

/** Cursor's editor starts a server from the user's settings in their home folder, and fills this in. */
const serverEnv = { CREWLINE_WORKSPACE: '${workspaceFolder}' };

function cursorHooks(launcher: string): Hook[] {
  const entries = hookEntries(cursorAdapter, launcher, (command, timeout) => ({ command, timeout }));
  return entries.map(({ event, matcher, fields }) =>
    withOwnMatcher({
      event,
      // The hook before an MCP call is all that tells the server which chat makes it.
      matcher: matcher === cursorAdapter.editTools ? `${matcher}|${MCP_PREFIX}.*` : matcher,
      // Cursor would skip the hook after five follow-ups in a row, and the agent would seem busy. The bus has its own budget.
      fields: event === 'stop' ? { ...fields, loop_limit: null } : fields,
    }),
  );
}

export const cursorInstaller: Installer = {
  programs: ['cursor-agent', 'cursor'],
  folder,
  files: (env, launcher) => [
    {
      format: 'json',
      path: path.join(folder(env), 'mcp.json'),
      server: serverEntry('mcpServers', launcher, { env: serverEnv }),
    },
    {
      format: 'json',
      path: hooksFile(env),
      hooks: {
        areGrouped: false,
        entries: cursorHooks(launcher),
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
