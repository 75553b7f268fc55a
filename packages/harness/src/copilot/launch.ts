import fs from 'node:fs';
import path from 'node:path';
import { textField } from '../hooks/common-dialect.ts';
import type { Launch, LaunchRequest, TurnReport } from '../launch/launch.ts';
import { withStandingWait } from '../launch/prompt-text.ts';
import { callText, commandsOf, grantsOf, newConversationId, recordsIn } from '../launch/worker.ts';
import { SERVER_NAME } from '../setup/entries.ts';
import { isFields, valueAt } from '../setup/fields.ts';
import type { Fields } from '../setup/installer.ts';
import { hooksFile, loadsOurExtension } from './folder.ts';
import { copilotServer } from './install.ts';

const NO_APPROVAL =
  "Copilot CLI may run the project's check only with Crewline's hook. First run: crewline setup copilot";

export function launchCopilot({ mode, prompt, args, launcher, scratch, env, worker }: LaunchRequest): Launch {
  const serverFile = path.join(scratch, 'copilot-mcp.json');
  const files = { [serverFile]: JSON.stringify({ mcpServers: { [SERVER_NAME]: copilotServer(launcher).fields } }) };
  const common = { env: {}, files, needsSetup: false };
  const command = ['copilot', ...args, `--additional-mcp-config=@${serverFile}`, `--allow-tool=${SERVER_NAME}`];
  if (mode === 'window')
    return {
      ...common,
      command: [...command, '-i', loadsOurExtension(env) ? prompt : withStandingWait(prompt)],
    };
  if (!worker)
    return { ...common, command: [...command, '--no-ask-user', '--silent', '--output-format', 'text'], input: prompt };

  // It keeps a tool to its own folder and the temporary one, and makes a conversation that it does not find.
  const conversation = worker.conversation ?? newConversationId();
  const flags = ['--allow-tool=write', `--session-id=${conversation}`, '--no-ask-user'];
  return {
    ...common,
    command: [...command, ...flags, '--output-format', 'json'],
    input: prompt,
    // Its hook approves the check.
    env: {
      CREWLINE_ALLOWED_COMMANDS: commandsOf(worker.check)
        .filter((each) => !each.includes('\n'))
        .join('\n'),
    },
    refusal: worker.check === undefined || fs.existsSync(hooksFile(env)) ? undefined : NO_APPROVAL,
    grants: grantsOf(worker.check),
    conversation,
    readTurn,
  };
}

function readTurn(output: string): TurnReport {
  const records = recordsIn(output);
  const dataOf = (wanted: string): Fields[] =>
    records
      .filter(({ type }) => type === wanted)
      .map(({ data }) => data)
      .filter(isFields);
  const denied = dataOf('tool.execution_complete')
    .filter((data) => String(valueAt(data, ['error', 'message'])).startsWith('Permission '))
    .map(({ toolCallId }) => toolCallId);
  return {
    denied: dataOf('tool.execution_start')
      .filter(({ toolCallId }) => denied.includes(toolCallId))
      .map((call) => callText(call.toolName, call.arguments)),
    lastWords: textField(dataOf('assistant.message').at(-1) ?? {}, 'content'),
  };
}
