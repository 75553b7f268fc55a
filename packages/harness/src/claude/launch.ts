import path from 'node:path';
import type { Launch, LaunchRequest } from '../launch/launch.ts';
import { allowRulesOf, grantsOf, newConversationId, readResult } from '../launch/worker.ts';
import { hookItem, SERVER_NAME } from '../setup/entries.ts';
import type { Fields } from '../setup/installer.ts';
import { CLAUDE_APPROVAL, claudeHooks, claudeServer } from './install.ts';

/** Beside set-up's entries, Claude keeps one server of a name and one hook of a command. */
export function launchClaude({ mode, prompt, args, launcher, scratch, worker }: LaunchRequest): Launch {
  const serverFile = path.join(scratch, 'claude-mcp.json');
  const files = { [serverFile]: JSON.stringify({ mcpServers: { [SERVER_NAME]: claudeServer(launcher).fields } }) };
  const command = ['claude', ...args, '--mcp-config', serverFile, '--allowedTools', CLAUDE_APPROVAL];
  const common = { env: {}, needsSetup: false };
  const settingsFile = path.join(scratch, 'claude-settings.json');
  if (mode === 'turn' && worker) {
    const allow = allowRulesOf(worker);
    const conversation = worker.conversation ?? newConversationId();
    const session = [worker.conversation === undefined ? '--session-id' : '--resume', conversation];
    return {
      ...common,
      command: [...command, '--settings', settingsFile, ...session, '--output-format', 'json', '-p'],
      input: prompt,
      files: { ...files, [settingsFile]: JSON.stringify({ permissions: { allow } }) },
      grants: grantsOf(worker.check),
      conversation,
      readTurn: (output) => readResult(output, 'No conversation found with session ID'),
    };
  }
  if (mode === 'turn') {
    return { ...common, command: [...command, '--no-session-persistence', '-p'], input: prompt, files };
  }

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
