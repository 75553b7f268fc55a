import path from 'node:path';
import type { Environment } from '@crewline/home';
import { INBOX_TOOL } from '../hooks/subagent-read.ts';
import {
  decidingFile,
  HOOKS_OFF,
  listBlockers,
  SERVER_OFF,
  switchBlockers,
  TOOLS_OFF,
  type Blocker,
  type BlockerContext,
} from '../setup/blockers.ts';
import { commandHook, hookEntries, inboxGuard, NEVER_FAILING, SERVER_NAME, serverEntry } from '../setup/entries.ts';
import type { Hook, Installer, Server } from '../setup/installer.ts';
import { folderFrom, userFolder } from '../setup/locations.ts';
import { qwenAdapter } from './adapter.ts';

const folder = (env: Environment): string => folderFrom(env, 'QWEN_HOME') ?? path.join(userFolder(env), '.qwen');
export const settingsFile = (env: Environment): string => path.join(folder(env), 'settings.json');

const WAKES_OFF = 'keeps mail from waking an idle agent';

/** A shell that fails exits 2, which would block the tool. */
const shape = (command: string, seconds: number): Hook['fields'] => commandHook(command + NEVER_FAILING, seconds);

function qwenServer(launcher: string): Server {
  // It would otherwise hide the tools behind a search.
  return serverEntry('mcpServers', launcher, { trust: true, alwaysLoadTools: true });
}

/** Its lists of servers take `*` and `?`. */
function namesOurServer(pattern: unknown): boolean {
  const source = String(pattern).replace(/\W/g, (sign) => ({ '*': '.*', '?': '.' })[sign] ?? `\\${sign}`);
  return new RegExp(`^${source}$`).test(SERVER_NAME);
}

function blockers({ env, workspace, system, read }: BlockerContext): Blocker[] {
  const managed = system.platform === 'darwin' ? 'Library/Application Support/QwenCode' : 'etc/qwen-code';
  const all = [
    read(settingsFile(env)),
    ...(workspace ? [read(path.join(workspace.folder, '.qwen/settings.json'))] : []),
    read(env.QWEN_CODE_SYSTEM_SETTINGS_PATH ?? path.join(system.root, managed, 'settings.json'), { isManaged: true }),
  ];
  const allowed = ['mcp', 'allowed'];
  const inbound = ['agents', 'crossSessionInbound'];
  const allowing = decidingFile(all, allowed);
  const names = allowing?.list(allowed) ?? [];
  const holding = all.filter((file) => (file.get(inbound) ?? 'accept') !== 'accept');
  return [
    ...switchBlockers(all, ['disableAllHooks'], true, HOOKS_OFF),
    ...listBlockers(all, ['mcp', 'excluded'], namesOurServer, SERVER_OFF),
    ...(allowing && names.length > 0 && !names.some(namesOurServer)
      ? [allowing.blocker(allowed, SERVER_OFF, `add "${SERVER_NAME}" to that list`)]
      : []),
    ...listBlockers(all, ['permissions', 'deny'], (rule) => String(rule).startsWith(`mcp__${SERVER_NAME}`), TOOLS_OFF),
    ...switchBlockers(all, ['agents', 'crossSessionMessaging'], false, WAKES_OFF),
    ...holding.map((file) => file.blocker(inbound, WAKES_OFF, 'remove it')),
  ];
}

export const qwenInstaller: Installer = {
  programs: ['qwen'],
  folder,
  files: (env, launcher) => [
    {
      format: 'json',
      path: settingsFile(env),
      server: qwenServer(launcher),
      hooks: {
        areGrouped: true,
        entries: [...hookEntries(qwenAdapter, launcher, shape), inboxGuard(qwenAdapter, launcher, INBOX_TOOL, shape)],
      },
    },
  ],
  blockers,
  steps: ['Start Qwen Code, and restart any conversation that is open.'],
};
