import path from 'node:path';
import type { Environment } from '@crewline/home';
import type { BlockerContext, SettingsFile } from '../setup/blockers.ts';
import { folderFrom, userFolder } from '../setup/locations.ts';

export const geminiFolder = (env: Environment): string =>
  path.join(folderFrom(env, 'GEMINI_CLI_HOME') ?? userFolder(env), '.gemini');

/** The settings that hold in every project. */
export function globalSettings({
  env,
  system,
  read,
}: Pick<BlockerContext, 'env' | 'system' | 'read'>): Record<'defaults' | 'user' | 'overrides', SettingsFile> {
  const folder = system.platform === 'darwin' ? 'Library/Application Support/GeminiCli' : 'etc/gemini-cli';
  const overrides = env.GEMINI_CLI_SYSTEM_SETTINGS_PATH || path.join(system.root, folder, 'settings.json');
  const defaults = env.GEMINI_CLI_SYSTEM_DEFAULTS_PATH || path.join(path.dirname(overrides), 'system-defaults.json');
  return {
    user: read(path.join(geminiFolder(env), 'settings.json')),
    defaults: read(defaults, { isManaged: true }),
    overrides: read(overrides, { isManaged: true }),
  };
}
