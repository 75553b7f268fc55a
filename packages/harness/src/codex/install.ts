import path from 'node:path';
import type { Environment } from '@crewline/home';
import { commandHook, hookEntries, serverEntry } from '../setup/entries.ts';
import type { Installer, Server } from '../setup/installer.ts';
import { codexAdapter } from './adapter.ts';
import { codexBlockers } from './blockers.ts';
import { codexFolder } from './folder.ts';

const configFile = (env: Environment): string => path.join(codexFolder(env), 'config.toml');
const hooksFile = (env: Environment): string => path.join(codexFolder(env), 'hooks.json');

export function codexServer(launcher: string): Server {
  return serverEntry('mcp_servers', launcher, {
    // Codex strips the environment of an MCP server.
    env_vars: ['CREWLINE_HOME', 'CREWLINE_URL', 'CREWLINE_TOKEN', 'CREWLINE_AGENT'],
    default_tools_approval_mode: 'approve',
  });
}

export const codexInstaller: Installer = {
  programs: ['codex'],
  folder: codexFolder,
  files: (env, launcher) => [
    {
      format: 'toml',
      path: configFile(env),
      server: codexServer(launcher),
      openLists: ['env_vars'],
    },
    {
      format: 'json',
      path: hooksFile(env),
      hooks: { areGrouped: true, entries: hookEntries(codexAdapter, launcher, commandHook) },
    },
  ],
  blockers: (context) => codexBlockers(context, { config: configFile(context.env), hooks: hooksFile(context.env) }),
  steps: [
    'Start Codex, and restart any conversation that is open.',
    'Trust the hooks when Codex asks ("Trust all and continue"), or under /hooks. Until then it skips them.',
    'Send a first prompt: Codex runs no hook before that.',
  ],
  afterMovingHooks:
    "A hook of yours came after one of Crewline's and moves up. Codex trusts by position, so it will ask you to trust that hook again.",
};
