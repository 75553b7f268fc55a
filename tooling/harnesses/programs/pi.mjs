import path from 'node:path';
import { writeJson } from './write-json.mjs';

export const pi = {
  release: '@earendil-works/pi-coding-agent@1.10.0',
  readyScreen: /mock-model/,
  quitCommand: '/quit',
  clearCommand: '/new',
  resumeArgs: '--continue',
  conversations: '.pi/agent/sessions',
  headlessArgs: (prompt) => ['-p', prompt],

  prepare({ home, modelUrl, key }) {
    const folder = path.join(home, '.pi/agent');
    const mock = {
      baseUrl: `${modelUrl}/pi/v1`,
      api: 'openai-completions',
      apiKey: key,
      models: [{ id: 'mock-model' }],
    };
    writeJson(folder, 'models.json', { providers: { mock } });
    writeJson(folder, 'settings.json', {
      defaultProvider: 'mock',
      defaultModel: 'mock-model',
      retry: { enabled: false },
    });
    return { PI_OFFLINE: '1' };
  },
};
