import path from 'node:path';
import type { Environment } from '@crewline/home';
import { commandHook, hookCommand, hookEntries, inboxGuard, SERVER_NAME, serverEntry } from '../setup/entries.ts';
import type { Hook, Installer, Server } from '../setup/installer.ts';
import { folderFrom, userFolder } from '../setup/locations.ts';
import { claudeAdapter } from './adapter.ts';
import { claudeBlockers } from './blockers.ts';
import { claudeFolder } from './status.ts';

/** About 23 days. The timeout ends a waiter without a word, and an idle conversation could then not be woken. */
const WAITER_TIMEOUT_SECONDS = 2_000_000;

const movedTo = (env: Environment): string | undefined => folderFrom(env, 'CLAUDE_CONFIG_DIR');
const stateFile = (env: Environment): string => path.join(movedTo(env) ?? userFolder(env), '.claude.json');
const settingsFile = (env: Environment): string => path.join(claudeFolder(env), 'settings.json');

/** Wherever Claude can fall idle, a second hook waits for mail in the background. The one at a prompt is for Esc. */
function waiters(launcher: string): Hook[] {
  const fields = {
    ...commandHook(`${hookCommand(launcher, claudeAdapter.name)} --wait`, WAITER_TIMEOUT_SECONDS),
    asyncRewake: true,
    rewakeMessage: 'Crewline:',
    rewakeSummary: 'Crewline mail',
  };
  return Object.entries(claudeAdapter.events)
    .filter(([, moment]) => moment === 'start' || moment === 'prompt' || moment === 'turn_end' || moment === 'failure')
    .map(([event]) => ({ event, fields }));
}

/** It ends at once unless answering is switched on, so that switching it needs no restart. */
function answerHook(launcher: string): Hook {
  const command = `${hookCommand(launcher, claudeAdapter.name)} --answer`;
  return { event: 'PermissionRequest', fields: commandHook(command, WAITER_TIMEOUT_SECONDS) };
}

export const CLAUDE_APPROVAL = `mcp__${SERVER_NAME}`;

export function claudeServer(launcher: string): Server {
  // Claude would otherwise hide the tools behind a search.
  return serverEntry('mcpServers', launcher, { alwaysLoad: true });
}

export function claudeHooks(launcher: string): Hook[] {
  return [
    ...hookEntries(claudeAdapter, launcher, commandHook),
    inboxGuard(claudeAdapter, launcher),
    ...waiters(launcher),
    answerHook(launcher),
  ];
}

export const claudeInstaller: Installer = {
  programs: ['claude'],
  folder: claudeFolder,
  files: (env, launcher) => [
    {
      format: 'json',
      path: stateFile(env),
      server: claudeServer(launcher),
    },
    {
      format: 'json',
      path: settingsFile(env),
      hooks: { areGrouped: true, entries: claudeHooks(launcher) },
      approval: { at: ['permissions', 'allow'], item: CLAUDE_APPROVAL },
    },
  ],
  blockers: (context) =>
    claudeBlockers(context, { settings: settingsFile(context.env), state: stateFile(context.env) }),
  steps: ['Start Claude Code, and restart any conversation that is open.'],
};
