import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import {
  decidingFile,
  HOOKS_OFF,
  listBlockers,
  SERVER_OFF,
  switchBlockers,
  TOOLS_OFF,
  type Blocker,
  type BlockerContext,
  type SettingsFile,
} from '../setup/blockers.ts';
import { SERVER_NAME } from '../setup/entries.ts';
import { isFields } from '../setup/fields.ts';

const OUR_TOOLS = new RegExp(`^mcp__(\\*|${SERVER_NAME}(\\*|__.+)?)$`);

/** Variables that start Claude Code without the user's hooks. */
const MODE_VARIABLES = ['CLAUDE_CODE_SAFE_MODE', 'CLAUDE_CODE_SIMPLE'];

export function claudeBlockers(context: BlockerContext, user: { settings: string; state: string }): Blocker[] {
  const { workspace, system, read, launcher } = context;
  const managedFolder = path.join(
    system.root,
    system.platform === 'darwin' ? 'Library/Application Support/ClaudeCode' : 'etc/claude-code',
  );
  const managed = managedSettings(managedFolder).map((file) => read(file, { isManaged: true }));
  const shared = workspace ? [read(path.join(workspace.folder, '.claude/settings.json'))] : [];
  const local = (workspace ? [workspace.folder, workspace.root] : []).map((folder) =>
    read(path.join(folder, '.claude/settings.local.json')),
  );
  const all = [read(user.settings), ...shared, ...local, ...managed];
  // A project's shared settings can switch hooks off, but cannot switch them on again.
  const hookSwitches = all.filter((file) => !shared.includes(file) || file.get(['disableAllHooks']) === true);
  const managedServers = read(path.join(managedFolder, 'managed-mcp.json'), { isManaged: true });
  const disabledHere = (workspace ? [workspace.root] : []).flatMap((root) =>
    listBlockers([read(user.state)], ['projects', root, 'disabledMcpServers'], isOurName, SERVER_OFF),
  );

  return [
    ...switchBlockers(hookSwitches, ['disableAllHooks'], true, HOOKS_OFF),
    ...switchBlockers(managed, ['allowManagedHooksOnly'], true, HOOKS_OFF),
    ...MODE_VARIABLES.flatMap((variable) => modeBlockers(all, variable)),
    ...pluginOnlyBlockers(managed),
    ...(managedServers.content !== undefined && managedServers.get(['mcpServers', SERVER_NAME]) === undefined
      ? [managedServers.blocker(['mcpServers'], SERVER_OFF, `add the server "${SERVER_NAME}" to it`)]
      : []),
    ...listBlockers(all, ['deniedMcpServers'], (rule) => namesUs(rule) || runsUs(rule, launcher), SERVER_OFF),
    ...allowlistBlockers(all, managed, launcher),
    ...disabledHere,
    ...listBlockers(all, ['permissions', 'deny'], (rule) => OUR_TOOLS.test(String(rule)), TOOLS_OFF),
  ];
}

function managedSettings(folder: string): string[] {
  const dropIns = path.join(folder, 'managed-settings.d');
  const names = fs.existsSync(dropIns) ? fs.readdirSync(dropIns) : [];
  return [
    path.join(folder, 'managed-settings.json'),
    ...names
      .filter((name) => name.endsWith('.json') && !name.startsWith('.'))
      .sort()
      .map((name) => path.join(dropIns, name)),
  ];
}

function modeBlockers(files: SettingsFile[], variable: string): Blocker[] {
  const at = ['env', variable];
  const file = decidingFile(files, at);
  return file && /^(1|true|yes|on)$/i.test(String(file.get(at))) ? [file.blocker(at, HOOKS_OFF, 'remove it')] : [];
}

function pluginOnlyBlockers(managed: SettingsFile[]): Blocker[] {
  const at = ['strictPluginOnlyCustomization'];
  return Object.entries({ hooks: HOOKS_OFF, mcp: SERVER_OFF }).flatMap(([surface, effect]) => [
    ...switchBlockers(managed, at, true, effect),
    ...listBlockers(managed, at, (item) => item === surface, effect),
  ]);
}

/** The lists of all files are joined. Once any rule names a command, a server's name alone no longer admits it. */
function allowlistBlockers(all: SettingsFile[], managed: SettingsFile[], launcher: string): Blocker[] {
  const at = ['allowedMcpServers'];
  const managedOnly = ['allowManagedMcpServersOnly'];
  const files = decidingFile(managed, managedOnly)?.get(managedOnly) === true ? managed : all;
  const rules = files.flatMap((file) => file.list(at));
  const isByCommand = rules.some((rule) => isFields(rule) && 'serverCommand' in rule);
  const file = decidingFile(files, at);
  if (!file || rules.some((rule) => (isByCommand ? runsUs(rule, launcher) : namesUs(rule)))) return [];
  const wanted = isByCommand ? { serverCommand: [launcher, 'mcp'] } : { serverName: SERVER_NAME };
  return [file.blocker(at, SERVER_OFF, `add ${JSON.stringify(wanted)} to that list`)];
}

function isOurName(name: unknown): boolean {
  return name === SERVER_NAME;
}

function namesUs(rule: unknown): boolean {
  return isFields(rule) && isOurName(rule.serverName);
}

function runsUs(rule: unknown, launcher: string): boolean {
  return isFields(rule) && isDeepStrictEqual(rule.serverCommand, [launcher, 'mcp']);
}
