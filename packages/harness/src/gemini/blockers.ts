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
import { geminiAdapter } from './adapter.ts';
import { geminiFolder, globalSettings } from './settings.ts';
import { trustOf } from './trust.ts';

const SERVER = ['mcpServers', SERVER_NAME];
const OUR_TOOLS = new RegExp(`^mcp_(\\*$|${SERVER_NAME}_)`);

export function geminiBlockers(context: BlockerContext): Blocker[] {
  const { env, workspace, read, launcher } = context;
  const { defaults, user, overrides } = globalSettings(context);
  const distrust = distrustBlockers(context);
  const project =
    workspace && distrust.length === 0 ? [read(path.join(workspace.folder, '.gemini/settings.json'))] : [];
  const all = [defaults, user, ...project, overrides];
  const enablement = read(path.join(geminiFolder(env), 'mcp-server-enablement.json'));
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

/** Gemini runs no hook and no server in a folder that it was told to distrust. */
function distrustBlockers(context: BlockerContext): Blocker[] {
  const trust = context.workspace && trustOf(context.workspace.folder, context);
  if (trust?.isTrusted !== false || !trust.rule) return [];
  const effect = "switches Crewline's hooks and MCP server off in this folder";
  return [trust.rule.file.blocker([trust.rule.folder], effect, 'trust the folder with /permissions in Gemini CLI')];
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
