import path from 'node:path';
import { decidingFile, type BlockerContext, type SettingsFile } from '../setup/blockers.ts';
import { isFields } from '../setup/fields.ts';
import { realFolder } from '../setup/locations.ts';
import { geminiFolder, globalSettings } from './settings.ts';

interface Trust {
  /** Undefined where Gemini would ask. */
  isTrusted: boolean | undefined;
  /** The rule that decides, if one does. */
  rule?: { file: SettingsFile; folder: string };
}

/** Whether Gemini trusts a folder. The longest rule that covers it counts. */
export function trustOf(folder: string, context: Pick<BlockerContext, 'env' | 'system' | 'read'>): Trust {
  const { env, read } = context;
  const { defaults, user, overrides } = globalSettings(context);
  const feature = ['security', 'folderTrust', 'enabled'];
  if (env.GEMINI_RESTRICTED_MODE === 'true' || env.GEMINI_CLI_TRUST_WORKSPACE === 'false') return { isTrusted: false };
  if (
    env.GEMINI_CLI_TRUST_WORKSPACE === 'true' ||
    decidingFile([defaults, user, overrides], feature)?.get(feature) === false
  )
    return { isTrusted: true };

  const file = read(env.GEMINI_CLI_TRUSTED_FOLDERS_PATH || path.join(geminiFolder(env), 'trustedFolders.json'));
  const [rule] = Object.entries(isFields(file.content) ? file.content : {})
    .filter(([named, level]) => covers(level === 'TRUST_PARENT' ? path.dirname(named) : named, folder))
    .sort(([a], [b]) => b.length - a.length);
  return rule ? { isTrusted: LEVELS.get(rule[1]), rule: { file, folder: rule[0] } } : { isTrusted: undefined };
}

const LEVELS = new Map<unknown, boolean>([
  ['TRUST_FOLDER', true],
  ['TRUST_PARENT', true],
  ['DO_NOT_TRUST', false],
]);

function covers(named: string, folder: string): boolean {
  return path.relative(realFolder(named), folder).split(path.sep)[0] !== '..';
}
