import path from 'node:path';
import { writeJson } from './write-json.mjs';

export const qwen = {
  release: '@qwen-code/qwen-code@0.24.4',
  readyScreen: /Type your message/,
  permissionScreen: /Allow execution of/,
  quitCommand: '/quit',
  clearCommand: '/clear',
  retryMs: 90_000,
  resumeArgs: '--continue',
  unattendedArgs: '--yolo',
  conversations: '.qwen/projects',
  program: /\/qwen( |$)|\/qwen-code\//,
  headlessArgs: (prompt) => ['-p', prompt],

  prepare({ home, modelUrl, key }) {
    // Left on, these would each send the model requests that are no part of the conversation.
    writeJson(path.join(home, '.qwen'), 'settings.json', {
      security: { auth: { selectedType: 'openai' } },
      memory: { enableManagedAutoMemory: false, enableManagedAutoDream: false },
      ui: { enableFollowupSuggestions: false },
      tools: { approvalMode: 'default' },
      model: { generationConfig: { maxRetries: 0 } },
    });
    return { OPENAI_BASE_URL: `${modelUrl}/qwen/v1`, OPENAI_API_KEY: key, OPENAI_MODEL: 'mock-model' };
  },
};
