import path from 'node:path';
import { HOOKS_OFF, listBlockers, SERVER_OFF, switchBlockers } from '../setup/blockers.ts';
import {
  hookCommand,
  hookEntries,
  inboxGuard,
  NEVER_FAILING,
  SERVER_NAME,
  serverEntry,
  withOwnMatcher,
} from '../setup/entries.ts';
import type { Hook, Installer, Server } from '../setup/installer.ts';
import { copilotAdapter, INBOX_TOOL, TOOL_PREFIX } from './adapter.ts';
import { copilotFolder, extensionFile, hooksFile } from './folder.ts';

const APPROVAL_TIMEOUT_SECONDS = 7;

/** Copilot CLI refuses a tool whose hook fails, as one does whose launcher has been deleted. */
const shape = (command: string, timeoutSec: number): Hook['fields'] => ({
  type: 'command',
  command: command + NEVER_FAILING,
  timeoutSec,
});

function copilotHooks(launcher: string): Hook[] {
  const approval = shape(hookCommand(launcher, copilotAdapter.name), APPROVAL_TIMEOUT_SECONDS);
  return [
    ...hookEntries(copilotAdapter, launcher, shape),
    inboxGuard(copilotAdapter, launcher, INBOX_TOOL, shape),
    { event: 'permissionRequest', matcher: `bash|${TOOL_PREFIX}.*`, fields: approval },
  ].map(withOwnMatcher);
}

export const copilotServer = (launcher: string): Server => serverEntry('mcpServers', launcher);

export const copilotInstaller: Installer = {
  programs: ['copilot'],
  folder: copilotFolder,
  files(env, launcher) {
    return [
      { format: 'json', path: path.join(copilotFolder(env), 'mcp-config.json'), server: copilotServer(launcher) },
      {
        format: 'json',
        path: hooksFile(env),
        hooks: { areGrouped: false, entries: copilotHooks(launcher), required: { version: 1 } },
      },
      { format: 'plugin', path: extensionFile(env), entry: 'extension' },
    ];
  },
  blockers({ env, workspace, read }) {
    const inProject = ['settings.json', 'settings.local.json'].flatMap((name) =>
      workspace ? path.join(workspace.root, '.github/copilot', name) : [],
    );
    const settings = [path.join(copilotFolder(env), 'settings.json'), ...inProject].map((file) => read(file));
    return [
      ...switchBlockers(settings, ['disableAllHooks'], true, HOOKS_OFF),
      ...listBlockers(settings, ['disabledMcpServers'], (name) => name === SERVER_NAME, SERVER_OFF),
    ];
  },
  steps: [
    'Start Copilot CLI, and restart any conversation that is open.',
    'Send a first prompt: Copilot CLI runs no hook before that.',
    'To let mail wake it, start it once with --experimental, which it remembers.',
  ],
};
