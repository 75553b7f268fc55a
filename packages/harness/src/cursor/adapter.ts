import type { HarnessAdapter } from '../adapter.ts';
import { authorOf, momentOf, requiredField } from '../hooks/common-dialect.ts';
import { mayShowPromptWords } from '../processes/prompt-words.ts';

// From Cursor's documentation alone: none of this has been run against Cursor.

const events = {
  sessionStart: 'start',
  beforeSubmitPrompt: 'prompt',
  preToolUse: 'edit',
  postToolUse: 'tool',
  stop: 'turn_end',
  sessionEnd: 'end',
} as const;

const editTools = 'Write|Delete';

export const cursor: HarnessAdapter = {
  name: 'cursor',
  title: 'Cursor',

  markers: ['CURSOR_CONVERSATION_ID'],
  conversationVariable: 'CURSOR_CONVERSATION_ID',
  program: /(^|\/)cursor(-agent)?(\.\w+)?$|\/cursor-agent\//,
  mcpClient: /cursor/i,
  sharesProcess: true,
  isHeadless: (_env, harness) =>
    harness !== undefined &&
    harness.command.some((arg) => arg === '-p' || arg === '--print') &&
    !mayShowPromptWords(harness),

  events,
  editTools,
  readEvent(payload) {
    const known = momentOf({ events, editTools }, payload);
    if (!known) return undefined;
    const { moment } = known;
    // Its hooks run in its own folder, so only the payload knows the project.
    const root: unknown = Array.isArray(payload.workspace_roots) ? payload.workspace_roots[0] : undefined;
    return {
      ...known,
      conversation: requiredField(payload, 'conversation_id'),
      cwd: typeof root === 'string' ? root : undefined,
      source: moment === 'start' ? 'opened' : undefined,
      ...authorOf(moment, payload),
      subagent: undefined,
      canTell: moment === 'start' || moment === 'tool' || (moment === 'turn_end' && payload.status === 'completed'),
    };
  },
  formatReply({ moment }, { toAgent, denial }) {
    if (denial !== undefined) return { permission: 'deny', agent_message: denial, user_message: denial };
    // No permission is given with a warning, since "allow" would skip the user's own approval.
    if (moment === 'edit' && toAgent !== undefined) return { agent_message: toAgent, user_message: toAgent };
    if (toAgent === undefined) return undefined;
    return moment === 'turn_end' ? { followup_message: toAgent } : { additional_context: toAgent };
  },
};
