import path from 'node:path';
import {
  decidingFile,
  HOOKS_OFF,
  listBlockers,
  ONLY_LISTED_TOOLS,
  SERVER_OFF,
  switchBlockers,
  TOOLS_OFF,
  type Blocker,
  type BlockerContext,
  type SettingsFile,
} from '../setup/blockers.ts';
import { hookCommand, SERVER_NAME } from '../setup/entries.ts';
import { isFields } from '../setup/fields.ts';
import { realFolder } from '../setup/locations.ts';
import { geminiAdapter } from './adapter.ts';

const SERVER = ['mcpServers', SERVER_NAME];
const OUR_TOOLS = new RegExp(`^mcp_(\\*$|${SERVER_NAME}_)`);

export function geminiBlockers(context: BlockerContext, userFolder: string): Blocker[] {
  const { workspace, read, launcher } = context;
  const user = read(path.join(userFolder, 'settings.json'));
  const { defaults, overrides } = systemSettings(context);
  const distrust = distrustBlockers(context, userFolder, [defaults, user, overrides]);
  const project =
    workspace && distrust.length === 0 ? [read(path.join(workspace.folder, '.gemini/settings.json'))] : [];
  const all = [defaults, user, ...project, overrides];
  const enablement = read(path.join(userFolder, 'mcp-server-enablement.json'));
  const hookNames = namesOfOurHooks(user, launcher);
  const included = [...SERVER, 'includeTools'];
  const including = decidingFile(all, included);

  return [
    ...distrust,
    ...sandboxBlockers(context, all),
    ...switchBlockers(all, ['hooksConfig', 'enabled'], false, HOOKS_OFF),
    ...listBlockers(all, ['hooksConfig', 'disabled'], (name) => hookNames.includes(name), HOOKS_OFF),
    ...switchBlockers([enablement], [SERVER_NAME, 'enabled'], false, SERVER_OFF),
    ...listBlockers(all, ['mcp', 'excluded'], (name) => name === SERVER_NAME, SERVER_OFF),
    ...all.flatMap(allowlistBlockers),
    ...(including ? [including.blocker(included, ONLY_LISTED_TOOLS, 'remove it')] : []),
    ...listBlockers(all, [...SERVER, 'excludeTools'], () => true, TOOLS_OFF),
    ...listBlockers(all, ['tools', 'exclude'], (name) => OUR_TOOLS.test(String(name)), TOOLS_OFF),
  ];
}

function systemSettings({ env, system, read }: BlockerContext): { defaults: SettingsFile; overrides: SettingsFile } {
  const folder = system.platform === 'darwin' ? 'Library/Application Support/GeminiCli' : 'etc/gemini-cli';
  const overrides = env.GEMINI_CLI_SYSTEM_SETTINGS_PATH || path.join(system.root, folder, 'settings.json');
  const defaults = env.GEMINI_CLI_SYSTEM_DEFAULTS_PATH || path.join(path.dirname(overrides), 'system-defaults.json');
  return { defaults: read(defaults, { isManaged: true }), overrides: read(overrides, { isManaged: true }) };
}

/** Gemini runs no hook and no server in a folder that it was told to distrust. The longest rule that covers it counts. */
function distrustBlockers(
  { env, workspace, read }: BlockerContext,
  userFolder: string,
  all: SettingsFile[],
): Blocker[] {
  const feature = ['security', 'folderTrust', 'enabled'];
  const trustsAll = env.GEMINI_CLI_TRUST_WORKSPACE === 'true' || decidingFile(all, feature)?.get(feature) === false;
  if (!workspace || trustsAll) return [];

  const file = read(env.GEMINI_CLI_TRUSTED_FOLDERS_PATH || path.join(userFolder, 'trustedFolders.json'));
  const [rule] = Object.entries(isFields(file.content) ? file.content : {})
    .filter(([named, level]) => covers(level === 'TRUST_PARENT' ? path.dirname(named) : named, workspace.folder))
    .sort(([a], [b]) => b.length - a.length);
  if (rule?.[1] !== 'DO_NOT_TRUST') return [];
  const effect = "switches Crewline's hooks and MCP server off in this folder";
  return [file.blocker([rule[0]], effect, 'trust the folder with /permissions in Gemini CLI')];
}

function covers(named: string, folder: string): boolean {
  return path.relative(realFolder(named), folder).split(path.sep)[0] !== '..';
}

/** A container has neither the hooks nor the launcher, and Seatbelt forbids `ps`. */
function sandboxBlockers({ env }: BlockerContext, all: SettingsFile[]): Blocker[] {
  const at = ['tools', 'sandbox'];
  const file = decidingFile(all, at);
  const setting = file?.get(at);
  const choices = [isFields(setting) ? setting.enabled : setting, env.GEMINI_SANDBOX?.trim().toLowerCase() || true];
  if (!file || choices.some((choice) => !choice || choice === '0' || choice === 'false')) return [];
  const effect = "runs Gemini CLI in a sandbox where Crewline's hooks and MCP server cannot work";
  return [file.blocker(at, effect, 'set it to false, and confine the tools with security.toolSandboxing instead')];
}

/** Gemini knows a hook by its command, unless the user has given it a name. */
function namesOfOurHooks(user: SettingsFile, launcher: string): unknown[] {
  const ours = hookCommand(launcher, geminiAdapter.name);
  return Object.keys(geminiAdapter.events)
    .flatMap((event) => user.list(['hooks', event]))
    .flatMap((group): unknown[] => (isFields(group) && Array.isArray(group.hooks) ? group.hooks : []))
    .flatMap((hook) => (isFields(hook) && hook.command === ours ? [hook.name ?? ours] : []));
}

/** A server must be on the list of every file that has one. An empty list restricts nothing. */
function allowlistBlockers(file: SettingsFile): Blocker[] {
  const at = ['mcp', 'allowed'];
  const names = file.list(at);
  if (names.length === 0 || names.includes(SERVER_NAME)) return [];
  return [file.blocker(at, SERVER_OFF, `add "${SERVER_NAME}" to that list`)];
}
