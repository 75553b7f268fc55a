import path from 'node:path';
import type { Environment } from '@crewline/home';
import { commandHook, hookEntries, serverEntry } from '../setup/entries.ts';
import type { Installer } from '../setup/installer.ts';
import { folderFrom, userFolder } from '../setup/locations.ts';
import { VARIABLE_COPIES } from '../setup/variable-copies.ts';
import { geminiAdapter } from './adapter.ts';
import { geminiBlockers } from './blockers.ts';

const folder = (env: Environment): string =>
  path.join(folderFrom(env, 'GEMINI_CLI_HOME') ?? userFolder(env), '.gemini');

export const geminiInstaller: Installer = {
  programs: ['gemini'],
  folder,
  files: (env, launcher) => [
    {
      format: 'json',
      path: path.join(folder(env), 'settings.json'),
      server: serverEntry('mcpServers', launcher, { trust: true, env: VARIABLE_COPIES }),
      hooks: {
        areGrouped: true,
        // Gemini alone counts in milliseconds.
        entries: hookEntries(geminiAdapter, launcher, (command, seconds) => ({
          ...commandHook(command, seconds * 1000),
          env: VARIABLE_COPIES,
        })),
      },
    },
  ],
  blockers: (context) => geminiBlockers(context, folder(context.env)),
  steps: ['Start Gemini CLI in a folder that it trusts, and restart any conversation that is open.'],
};
