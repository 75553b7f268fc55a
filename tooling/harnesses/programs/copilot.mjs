import path from 'node:path';
import { writeJson } from './write-json.mjs';

export const copilot = {
  release: '@github/copilot@1.0.102',
  readyScreen: /\/ commands/,
  permissionScreen: /Do you want to run this command\?/,
  quitCommand: '/exit',
  clearCommand: '/clear',
  interruptKeys: ['Escape', 'Escape'],
  /** For how long it tries a refused request again by itself. */
  retryMs: 70_000,
  resumeArgs: '--continue',
  unattendedArgs: '--allow-all',
  conversations: '.copilot/session-state',
  headlessArgs: (prompt) => ['-p', prompt],

  prepare({ home, project, modelUrl, key }) {
    writeJson(path.join(home, '.copilot'), 'config.json', { trustedFolders: [project] });
    // This user has taken the step that set-up names for waking.
    writeJson(path.join(home, '.copilot'), 'settings.json', { experimental: true });
    return {
      COPILOT_PROVIDER_BASE_URL: `${modelUrl}/copilot/v1`,
      COPILOT_PROVIDER_API_KEY: key,
      COPILOT_MODEL: 'mock-model',
      COPILOT_OFFLINE: 'true',
    };
  },
};
