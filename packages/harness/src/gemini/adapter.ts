import os from 'node:os';
import type { Asked } from '@crewline/protocol/wire';
import type { HarnessAdapter, Payload } from '../adapter.ts';
import { contextOrBlockReply, readCommonEvents, textField, unlessCleared } from '../hooks/common-dialect.ts';
import type { ProcessInfo } from '../processes/process-info.ts';
import { mayShowPromptWords } from '../processes/prompt-words.ts';
import { isFields } from '../setup/fields.ts';
import { askedOf, withFields } from '../status/asked.ts';

const events = {
  SessionStart: 'start',
  BeforeAgent: 'prompt',
  BeforeTool: 'edit',
  AfterTool: 'tool',
  Notification: 'permission',
  AfterAgent: 'turn_end',
  SessionEnd: 'end',
} as const;

const editTools = 'write_file|replace';
const shellTool = 'run_shell_command';

const PROGRAM = /(^|\/)gemini(\.\w+)?$|\/gemini-cli\//;

const FLAG_BEFORE_PROMPT = /^(-[disy]|--(prompt-interactive|debug|sandbox|yolo|skip-trust|screen-reader|[\w-]+=.*)?)$/;

function hasPromptFlag(harness: ProcessInfo): boolean {
  const { command } = harness;
  const args = command.slice(command.findIndex((arg) => PROGRAM.test(arg)) + 1);
  const flag = args.findIndex((arg) => /^(-p|--prompt)(=|$)/.test(arg));
  if (flag < 0) return false;
  // A headless Gemini takes single keys too, to catch Ctrl-C, so its terminal alone does not settle it.
  const followsPrompt = args.slice(0, flag).some((arg, index) => {
    const previous = args[index - 1] ?? '';
    const isValue = previous.startsWith('-') && !FLAG_BEFORE_PROMPT.test(previous);
    return !arg.startsWith('-') && !isValue;
  });
  return !(followsPrompt && mayShowPromptWords(harness));
}

/** Its notification names no tool call, so the prompt is taken to have closed at the next tool's end. */
function askedIn(payload: Payload): Asked {
  const details = isFields(payload.details) ? payload.details : {};
  const command = textField(details, 'command');
  if (command !== undefined) return askedOf('command', command);
  const text = withFields(textField(payload, 'message') ?? 'It asks for permission.', {
    file: details.filePath,
    diff: details.fileDiff,
  });
  return askedOf(details.type === 'edit' ? 'edit' : 'tool', text);
}

export const geminiAdapter: HarnessAdapter = {
  name: 'gemini',
  title: 'Gemini CLI',

  // Its redaction can remove even its own GEMINI_CLI from a shell command, which would then act as the operator.
  markers: ['GEMINI_CLI', 'GEMINI_CLI_IN_SHELL'],
  runVariables: ['GEMINI_SESSION_ID', 'GEMINI_CLI_NO_RELAUNCH'],
  program: PROGRAM,
  mcpClient: /^gemini-cli-mcp-client$/,
  sharesProcess: false,
  isHeadless: (_env, harness) => harness !== undefined && hasPromptFlag(harness),
  sandbox: {
    // Other programs use a variable of this name too. Gemini sets it to Seatbelt's program or to its container's name.
    isDeclared: ({ SANDBOX }) => SANDBOX === 'sandbox-exec' || SANDBOX === os.hostname(),
    advice: "Use Crewline's MCP tools. If they fail too, start Gemini CLI without --sandbox.",
    howToStartOutside:
      'Start it without --sandbox, GEMINI_SANDBOX and tools.sandbox. Its setting security.toolSandboxing confines its tools and leaves Crewline working.',
  },
  redactionAllowList: 'security.environmentVariableRedaction.allowed',

  projectSettings: ['.gemini'],

  events,
  editTools,
  shellTool,
  readEvents(payload) {
    if (payload.hook_event_name === 'Notification' && payload.notification_type !== 'ToolPermission') return [];
    const found = unlessCleared(
      readCommonEvents({ events, editTools, shellTool, warnsAfterEdit: true }, payload),
      payload,
    );
    return found.map((event) => (event.moment === 'permission' ? { ...event, asked: askedIn(payload) } : event));
  },
  formatReply: (event, reply) =>
    reply.denial === undefined ? contextOrBlockReply(event, reply) : { decision: 'deny', reason: reply.denial },
};
