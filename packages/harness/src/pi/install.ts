import path from 'node:path';
import type { Environment } from '@crewline/home';
import { HOOKS_OFF, listBlockers, SERVER_OFF } from '../setup/blockers.ts';
import type { Installer } from '../setup/installer.ts';
import { folderFrom, userFolder } from '../setup/locations.ts';

const folder = (env: Environment): string =>
  folderFrom(env, 'PI_CODING_AGENT_DIR') ?? path.join(userFolder(env), '.pi/agent');

export const piInstaller: Installer = {
  // Other programs have this short name too, so only its folder shows that it is here.
  programs: [],
  folder,
  files: (env) => [{ format: 'plugin', path: path.join(folder(env), 'extensions/crewline.js'), entry: 'extension' }],
  blockers({ env, workspace, read }) {
    const folders = [folder(env), ...(workspace ? [path.join(workspace.folder, '.pi')] : [])];
    const settings = folders.map((each) => read(path.join(each, 'settings.json')));
    return [
      ...listBlockers(settings, ['extensions'], (item) => /^[-!].*\bcrewline\.js$/.test(String(item)), HOOKS_OFF),
      ...listBlockers(settings, ['extensions'], (item) => /^[-!]builtin:mcp$/.test(String(item)), SERVER_OFF),
    ];
  },
  steps: ['Start pi, and run /reload in any conversation that is open.'],
};
