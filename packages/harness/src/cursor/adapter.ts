import type { HarnessAdapter, McpCall, Payload } from '../adapter.ts';
import { authorOf, momentsOf, requiredField, textField } from '../hooks/common-dialect.ts';
import { hasFlag } from '../processes/prompt-words.ts';
import { claimCall, recordChat } from './chats.ts';
import { defaultCursorReply, NO_OBJECTION } from './no-objection.ts';

// From Cursor's documentation and the source of its SDK: none of this has been run against Cursor.

const events = {
  sessionStart: 'start',
  beforeSubmitPrompt: 'prompt',
  preToolUse: 'edit',
  postToolUse: 'tool',
  postToolUseFailure: 'tool',
  stop: 'turn_end',
  sessionEnd: 'end',
} as const;

const editTools = 'Write|Delete';
const shellTool = 'Shell';

/** Starts the name that hooks see for a tool of any MCP server. */
export const MCP_PREFIX = 'MCP:';

/** Its documentation promises no context after a tool that failed. */
const TELLING_EVENTS = ['sessionStart', 'postToolUse'];

function mcpCallIn(payload: Payload): McpCall | undefined {
  const name = textField(payload, 'tool_name');
  if (!name?.startsWith(MCP_PREFIX)) return undefined;
  return { tool: name.slice(MCP_PREFIX.length), input: payload.tool_input, id: textField(payload, 'tool_use_id') };
}

export const cursorAdapter: HarnessAdapter = {
  name: 'cursor',
  title: 'Cursor',

  markers: ['CURSOR_CONVERSATION_ID'],
  conversationVariable: 'CURSOR_CONVERSATION_ID',
  program: /(^|\/)cursor(-agent)?(\.\w+)?$|\/cursor-agent\//,
  mcpClient: /cursor/i,
  chats: { record: recordChat, claim: claimCall },
  sharesProcess: true,
  isHeadless: (_env, harness) => hasFlag(harness, /^(-p|--print)$/),

  projectSettings: ['.cursor'],

  events,
  editTools,
  shellTool,
  readEvents(payload) {
    const mcpCall = mcpCallIn(payload);
    const known =
      mcpCall && payload.hook_event_name === 'preToolUse'
        ? [{ name: 'preToolUse', moment: 'mcp_call' as const, files: [], action: undefined }]
        : momentsOf({ events, editTools, shellTool }, payload);
    // Its hooks run in its own folder, so only the payload knows the project.
    const root: unknown = Array.isArray(payload.workspace_roots) ? payload.workspace_roots[0] : undefined;
    return known.map(({ name, moment, files, action }) => ({
      name,
      moment: moment === 'turn_end' && payload.status === 'error' ? 'failure' : moment,
      files,
      action,
      mcpCall,
      conversation: requiredField(payload, 'conversation_id'),
      cwd: typeof root === 'string' ? root : undefined,
      source: moment === 'start' ? 'opened' : undefined,
      ...authorOf(moment, payload),
      subagent: undefined,
      canTell: TELLING_EVENTS.includes(name) || (moment === 'turn_end' && payload.status === 'completed'),
    }));
  },
  formatReply({ moment }, { toAgent, denial }) {
    if (denial !== undefined) return { permission: 'deny', agent_message: denial, user_message: denial };
    if (toAgent === undefined) return undefined;
    // The two messages are shown only with a denial.
    if (moment === 'edit' || moment === 'shell') return { ...NO_OBJECTION, additional_context: toAgent };
    return moment === 'turn_end' ? { followup_message: toAgent } : { additional_context: toAgent };
  },
  defaultReply: defaultCursorReply,
};
