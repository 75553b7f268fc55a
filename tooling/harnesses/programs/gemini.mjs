import path from 'node:path';
import { writeJson } from './write-json.mjs';

export const gemini = {
  release: '@google/gemini-cli@0.72.0',
  readyScreen: /Type your message/,
  permissionScreen: /Allow execution of/,
  quitCommand: '/quit',
  clearCommand: '/clear',
  resumeArgs: '--resume latest',
  unattendedArgs: '--yolo',
  conversations: '.gemini/tmp',
  headlessArgs: (prompt) => ['-p', prompt],

  prepare({ home, project, modelUrl, key }) {
    const folder = path.join(home, '.gemini');
    writeJson(folder, 'settings.json', { security: { auth: { selectedType: 'gemini-api-key' } } });
    writeJson(folder, 'trustedFolders.json', { [project]: 'TRUST_FOLDER' });
    return { GEMINI_API_KEY: key, GOOGLE_GEMINI_BASE_URL: modelUrl };
  },
};
