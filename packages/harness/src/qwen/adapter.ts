import type { Environment } from '@crewline/home';
import type { HarnessAdapter, HookEvent, Payload } from '../adapter.ts';
import {
  contextOrBlockReply,
  dialogClosed,
  failureOf,
  readCommonEvents,
  requiredField,
  textField,
  toolInput,
  unlessCleared,
} from '../hooks/common-dialect.ts';
import { subagentRead } from '../hooks/subagent-read.ts';
import type { ProcessInfo } from '../processes/process-info.ts';
import { hasFlag } from '../processes/prompt-words.ts';
import { callOf } from '../status/asked.ts';
import { wakeRoute } from './wake.ts';

const PROGRAM = /(^|\/)qwen(\.\w+)?$|\/qwen-code\//;

const dialect = {
  events: {
    SessionStart: 'start',
    UserPromptSubmit: 'prompt',
    PreToolUse: 'edit',
    PostToolUse: 'tool',
    PostToolUseFailure: 'tool',
    PermissionRequest: 'permission',
    // It says that it is idle after every turn. Only after Esc has no other hook said so first.
    Notification: 'interrupt',
    Stop: 'turn_end',
    StopFailure: 'failure',
    SessionEnd: 'end',
  },
  editTools: 'write_file|edit|notebook_edit',
  shellTool: 'run_shell_command',
  warnsAfterEdit: true,
} as const;

function isOurBusiness(payload: Payload): boolean {
  // The prompt hook also runs after each tool, with no prompt.
  if (payload.hook_event_name === 'UserPromptSubmit') return textField(payload, 'prompt') !== undefined;
  return payload.hook_event_name !== 'Notification' || payload.notification_type === 'idle_prompt';
}

function inQwensTerms(event: HookEvent, payload: Payload): HookEvent[] {
  // Its last message is then only the text of the error.
  if (event.moment === 'failure') return [{ ...event, failure: failureOf(payload), lastWords: undefined }];
  if (event.moment === 'prompt') return [{ ...event, byPerson: event.byPerson && 'submitted_prompt' in payload }];
  if (payload.is_interrupt === true) return [{ ...event, canTell: false }];
  // This hook runs only once the call's dialog has closed.
  if (event.moment !== 'edit' && event.moment !== 'shell') return [event];
  return [event, dialogClosed(event, callOf(requiredField(payload, 'tool_name'), toolInput(payload)))];
}

/** A prompt without a flag is run once too. It looks like a flag's value, but only the terminal interface has the socket. */
function isHeadless(env: Environment, harness: ProcessInfo | undefined): boolean {
  if (hasFlag(harness, /^(-p|--prompt|-o|--output-format)(=|$)/)) return true;
  const command = harness?.command ?? [];
  const args = command.slice(command.findIndex((arg) => PROGRAM.test(arg)) + 1);
  if (args[0]?.startsWith('-') === false) return true;
  const isInteractive = wakeRoute(env) !== undefined || hasFlag(harness, /^(-i|--prompt-interactive|-r|--resume)(=|$)/);
  return !isInteractive && args.at(-1)?.startsWith('-') === false;
}

export const qwenAdapter: HarnessAdapter = {
  name: 'qwen',
  title: 'Qwen Code',

  markers: ['QWEN_CODE_SESSION_ID'],
  runVariables: ['QWEN_CODE', 'QWEN_CODE_MESSAGING_SOCKET', 'QWEN_CODE_MESSAGING_TOKEN', 'QWEN_CODE_NO_RELAUNCH'],
  conversationVariable: 'QWEN_CODE_SESSION_ID',
  program: PROGRAM,
  mcpClient: /^qwen-cli-mcp-client/,
  sharesProcess: false,
  isHeadless,
  // A short script runs the hooks that it does not wait for.
  isHelper: ({ command }) => command.includes('--eval'),

  projectSettings: ['.qwen', '.mcp.json'],

  ...dialect,
  readEvents(payload) {
    if (!isOurBusiness(payload)) return [];
    const found = subagentRead(dialect, payload) ?? unlessCleared(readCommonEvents(dialect, payload), payload);
    return found.flatMap((event) => inQwensTerms(event, payload));
  },
  formatReply: contextOrBlockReply,
  tellsUserOnlyAtTurnEnd: true,
  wakeRoute,
};
