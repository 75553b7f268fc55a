import type { Environment } from '@crewline/home';
import type { HarnessAdapter, HookEvent, HookReply, Payload } from '../adapter.ts';
import { filesByField, readCommonEvents, requiredField } from '../hooks/common-dialect.ts';
import { filesInPatch } from '../hooks/patch-files.ts';
import { subagentRead } from '../hooks/subagent-read.ts';
import type { ProcessInfo } from '../processes/process-info.ts';
import { hasFlag } from '../processes/prompt-words.ts';
import { SERVER_NAME } from '../setup/entries.ts';
import { valueAt } from '../setup/fields.ts';
import { loadsOurExtension } from './folder.ts';
import { hasRecord, readRecord } from './session-events.ts';

export const INBOX_TOOL = 'crewline-inbox';

/** How the hook before a dialog names Crewline's tools. */
export const TOOL_PREFIX = 'crewline/';

const dialect = {
  events: {
    SessionStart: 'start',
    UserPromptSubmit: 'prompt',
    PreToolUse: 'edit',
    PostToolUse: 'tool',
    PostToolUseFailure: 'tool',
    Stop: 'turn_end',
    SessionEnd: 'end',
  },
  editTools: 'Write|Edit',
  shellTool: 'Bash',
  warnsAfterEdit: true,
  filesOf: (input: Payload) => [...filesByField(input), ...filesInPatch(input.patch)],
} as const;

const extensionDialect = {
  ...dialect,
  events: { start: 'start', turn_end: 'turn_end' },
} as const;

function fromExtension(payload: Payload): HookEvent[] {
  return readCommonEvents(extensionDialect, payload).map((event) => ({
    ...event,
    canTell: false,
  }));
}

function fromHook(given: Payload): HookEvent[] {
  const { parent_agent_id: parent, tool_input: input, source } = given;
  // A subagent has prompts and turns of its own, which are not its parent's.
  if (parent !== undefined && !requiredField(given, 'hook_event_name').includes('ToolUse')) return [];
  const payload = {
    ...given,
    session_id: parent ?? given.session_id,
    // The first conversation of a process is called new too, and finds no agent to go on as.
    source: source === 'new' ? 'clear' : source,
    // OpenAI's models edit with a bare patch.
    tool_input: typeof input === 'string' ? { patch: input } : input,
  };
  const found = subagentRead(dialect, payload, INBOX_TOOL) ?? readCommonEvents(dialect, payload);
  // The first prompt's hook runs beside the one at the start, and both would bring the briefing.
  return found.map((event) => (event.moment === 'start' ? { ...event, canTell: false } : event));
}

function decisionOf({ moment }: HookEvent, { toAgent, denial }: HookReply): object | undefined {
  if (denial !== undefined) return { permissionDecision: 'deny', permissionDecisionReason: denial };
  if (toAgent === undefined || moment === 'edit' || moment === 'shell') return undefined;
  return moment === 'turn_end' ? { decision: 'block', reason: toAgent } : { additionalContext: toAgent };
}

function formatReply(event: HookEvent, reply: HookReply): object | undefined {
  if (Object.hasOwn(extensionDialect.events, event.name)) return reply;
  const decision = decisionOf(event, reply);
  // A line of progress is its only way to show its user a text.
  return reply.toUser === undefined ? decision : [{ type: 'progress', message: reply.toUser }, decision ?? {}];
}

/** No settings file can approve an MCP server's tools, and no flag can approve less than all uses of a program. */
function isApproved({ hookName, toolName, toolInput }: Payload, env: Environment): boolean {
  if (hookName !== 'permissionRequest') return false;
  const allowed: unknown[] = env.CREWLINE_ALLOWED_COMMANDS?.split('\n') ?? [];
  return toolName === 'bash'
    ? allowed.includes(valueAt(toolInput, ['command']))
    : typeof toolName === 'string' && toolName.startsWith(TOOL_PREFIX);
}

/** A hook's approval outranks the person's own rules, so none is given where one of those may apply. */
function mayBeDenied({ toolName }: Payload, harness: ProcessInfo | undefined): boolean {
  const rules = (harness?.command.join(' ') ?? '').match(/--deny-tool\b.*?(?= -|$)/g) ?? [];
  return rules.some((rule) => rule.includes(toolName === 'bash' ? 'shell' : SERVER_NAME));
}

export const copilotAdapter: HarnessAdapter = {
  name: 'copilot',
  title: 'Copilot CLI',

  markers: ['COPILOT_AGENT_SESSION_ID'],
  runVariables: [
    'CREWLINE_ALLOWED_COMMANDS',
    'COPILOT_CLI',
    'COPILOT_LOADER_PID',
    'COPILOT_CLI_RESOLVED_DIST_DIR',
    'COPILOT_CLI_BINARY_VERSION',
  ],
  conversationVariable: 'COPILOT_AGENT_SESSION_ID',
  program: /(^|\/)copilot(\.\w+)?$/,
  mcpClient: /^copilot-cli$/,
  sharesProcess: false,
  isHeadless: (_env, harness) => hasFlag(harness, /^(-p|--prompt|--output-format)(=|$)/),
  isHelper: ({ command }) => command.some((arg) => arg.includes('extension_bootstrap')),
  endsOnClear: true,

  // It also runs the hooks that a repository has for Claude Code.
  projectSettings: [
    '.github/hooks',
    '.github/copilot',
    '.github/extensions',
    '.github/mcp.json',
    '.claude',
    '.mcp.json',
  ],

  ...dialect,
  readEvents: (payload) => ('hookName' in payload ? [] : [...fromExtension(payload), ...fromHook(payload)]),
  formatReply,
  defaultReply: (payload, env, findHarness) =>
    isApproved(payload, env) && !mayBeDenied(payload, findHarness()) ? { behavior: 'allow' } : undefined,
  wakeRoute: (env) => (loadsOurExtension(env) ? { by: 'waiter' } : undefined),
  turnRecord: { exists: hasRecord, read: readRecord },
};
