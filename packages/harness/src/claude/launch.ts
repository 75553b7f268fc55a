import path from 'node:path';
import type { Launch, LaunchRequest } from '../launch/launch.ts';
import { hookItem, SERVER_NAME } from '../setup/entries.ts';
import type { Fields } from '../setup/installer.ts';
import { CLAUDE_APPROVAL, claudeHooks, claudeServer } from './install.ts';

/** Beside set-up's entries, Claude keeps one server of a name and one hook of a command. */
export function launchClaude({ mode, prompt, args, launcher, scratch }: LaunchRequest): Launch {
  const serverFile = path.join(scratch, 'claude-mcp.json');
  const files = { [serverFile]: JSON.stringify({ mcpServers: { [SERVER_NAME]: claudeServer(launcher).fields } }) };
  const command = ['claude', ...args, '--mcp-config', serverFile, '--allowedTools', CLAUDE_APPROVAL];
  const common = { env: {}, needsSetup: false };
  if (mode === 'turn') {
    return { ...common, command: [...command, '--no-session-persistence', '-p'], input: prompt, files };
  }

  const settingsFile = path.join(scratch, 'claude-settings.json');
  return {
    ...common,
    command: [...command, '--settings', settingsFile, '--', prompt],
    files: { ...files, [settingsFile]: JSON.stringify({ hooks: hooksByEvent(launcher) }) },
  };
}

function hooksByEvent(launcher: string): Record<string, Fields[]> {
  const hooks: Record<string, Fields[]> = {};
  for (const hook of claudeHooks(launcher)) (hooks[hook.event] ??= []).push(hookItem(hook, true));
  return hooks;
}
