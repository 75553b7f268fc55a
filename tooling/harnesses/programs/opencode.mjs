import path from 'node:path';
import { writeJson } from './write-json.mjs';

export const opencode = {
  release: '@opencode/cli@2.2.5',
  readyScreen: /Build · m mock/,
  permissionScreen: /Permission required/,
  quitCommand: '/exit',
  resumeArgs: '--continue',
  /** The first Esc only asks for a second. */
  interruptKeys: ['Escape', 'Escape'],
  conversations: '.local/share/opencode',
  program: /(^|\/)opencode(\.exe)?( |$)/,
  headlessArgs: (prompt) => ['run', prompt],

  prepare({ home, modelUrl, key }) {
    const settings = { baseURL: `${modelUrl}/opencode/v1`, apiKey: key };
    writeJson(path.join(home, '.config/opencode'), 'opencode.json', {
      model: 'mock/m',
      providers: { mock: { package: '@opencode/ai/providers/openai-compatible', settings, models: { m: {} } } },
      // It would otherwise ask about no command, and about no tool that set-up had failed to approve.
      permissions: [
        { action: 'shell', resource: 'touch *', effect: 'ask' },
        { action: 'crewline_*', resource: '*', effect: 'ask' },
      ],
    });
    return {};
  },
};
