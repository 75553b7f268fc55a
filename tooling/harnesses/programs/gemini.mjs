import fs from 'node:fs';
import path from 'node:path';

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
    const write = (name, value) => fs.writeFileSync(path.join(home, '.gemini', name), JSON.stringify(value, null, 2));
    fs.mkdirSync(path.join(home, '.gemini'));
    write('settings.json', { security: { auth: { selectedType: 'gemini-api-key' } } });
    write('trustedFolders.json', { [project]: 'TRUST_FOLDER' });
    return { GEMINI_API_KEY: key, GOOGLE_GEMINI_BASE_URL: modelUrl };
  },
};
