import path from 'node:path';
import { commandHook, hookEntries, serverEntry } from '../setup/entries.ts';
import type { Installer } from '../setup/installer.ts';
import { VARIABLE_COPIES } from '../setup/variable-copies.ts';
import { geminiAdapter } from './adapter.ts';
import { geminiBlockers } from './blockers.ts';
import { geminiFolder } from './settings.ts';

export const geminiInstaller: Installer = {
  programs: ['gemini'],
  folder: geminiFolder,
  files: (env, launcher) => [
    {
      format: 'json',
      path: path.join(geminiFolder(env), 'settings.json'),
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
  blockers: geminiBlockers,
  steps: ['Start Gemini CLI in a folder that it trusts, and restart any conversation that is open.'],
};
