import path from 'node:path';
import type { Environment } from '@crewline/home';
import { findProgram } from '@crewline/source-ladder';
import { HOOKS_OFF, listBlockers, TOOLS_OFF, type Blocker, type BlockerContext } from '../setup/blockers.ts';
import { isFields } from '../setup/fields.ts';
import type { Installer } from '../setup/installer.ts';
import { folderFrom, realFolder, userFolder } from '../setup/locations.ts';

const folder = (env: Environment): string =>
  folderFrom(env, 'OPENCODE_CONFIG_DIR') ??
  path.join(folderFrom(env, 'XDG_CONFIG_HOME') ?? path.join(userFolder(env), '.config'), 'opencode');

const VERSION_TIMEOUT_MS = 5000;

/** Version 1 has another API for plugins, and does not load ours. Only the program itself can say which it is. */
function versionBlockers({ env }: BlockerContext): Blocker[] {
  const program = findProgram('opencode', env);
  if (program === undefined) return [];
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const { stdout } = spawnSync(program, ['--version'], {
    env,
    timeout: VERSION_TIMEOUT_MS,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  if (!/^\D*[01]\.\d+\.\d/.test(String(stdout))) return [];
  const effect = 'is OpenCode 1, which Crewline does not support';
  return [
    { file: realFolder(program), key: null, effect, fix: 'Install OpenCode 2 with "npm install -g @opencode/cli".' },
  ];
}

function blockers(context: BlockerContext): Blocker[] {
  const { env, workspace, read } = context;
  const project = workspace ? [workspace.folder, path.join(workspace.folder, '.opencode')] : [];
  const configs = [folder(env), ...project].flatMap((each) =>
    ['opencode.json', 'opencode.jsonc'].map((name) => read(path.join(each, name))),
  );
  const deniesTools = (rule: unknown): boolean =>
    isFields(rule) && rule.effect === 'deny' && String(rule.action).startsWith('crewline');
  return [
    ...versionBlockers(context),
    ...listBlockers(
      [...configs, read(path.join(folder(env), 'cli.json'))],
      ['plugins'],
      (item) => item === '-crewline' || item === '-*',
      HOOKS_OFF,
    ),
    ...listBlockers(configs, ['permissions'], deniesTools, TOOLS_OFF),
  ];
}

export const opencodeInstaller: Installer = {
  programs: ['opencode'],
  folder,
  files: (env) => [
    { format: 'plugin', path: path.join(folder(env), 'plugins/crewline/index.js'), entry: 'server' },
    { format: 'plugin', path: path.join(folder(env), 'plugins/crewline/tui.js'), entry: 'terminal' },
  ],
  blockers,
  steps: [
    'Close OpenCode, run "opencode service stop", and start OpenCode again.',
    'Send a first prompt: OpenCode has no conversation before that.',
  ],
};
