import path from 'node:path';
import { textField, toolInput } from '../hooks/common-dialect.ts';
import type { Launch, LaunchRequest, TurnReport } from '../launch/launch.ts';
import { commandsOf, grantsOf, newConversationId, recordsIn } from '../launch/worker.ts';
import { hookItem, SERVER_NAME } from '../setup/entries.ts';
import { isFields } from '../setup/fields.ts';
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
    // Two slashes start an absolute path in a rule.
    const allow = [`Edit(/${worker.folder}/**)`, ...commandsOf(worker.check).map((each) => `Bash(${each})`)];
    const conversation = worker.conversation ?? newConversationId();
    const session = [worker.conversation === undefined ? '--session-id' : '--resume', conversation];
    return {
      ...common,
      command: [...command, '--settings', settingsFile, ...session, '--output-format', 'json', '-p'],
      input: prompt,
      files: { ...files, [settingsFile]: JSON.stringify({ permissions: { allow } }) },
      grants: grantsOf(worker.check),
      conversation,
      readTurn,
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

function readTurn(output: string): TurnReport {
  const result = recordsIn(output).findLast(({ type }) => type === 'result') ?? {};
  const denials = Array.isArray(result.permission_denials) ? result.permission_denials.filter(isFields) : [];
  return {
    isLost: output.includes('No conversation found with session ID'),
    denied: denials.map((denial) => {
      const input = toolInput(denial);
      return `${textField(denial, 'tool_name') ?? ''}(${textField(input, 'command') ?? textField(input, 'file_path') ?? ''})`;
    }),
    lastWords: textField(result, 'result'),
  };
}

function hooksByEvent(launcher: string): Record<string, Fields[]> {
  const hooks: Record<string, Fields[]> = {};
  for (const hook of claudeHooks(launcher)) (hooks[hook.event] ??= []).push(hookItem(hook, true));
  return hooks;
}
