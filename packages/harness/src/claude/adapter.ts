import type { HarnessAdapter, HookEvent, Payload } from '../adapter.ts';
import { defaultCursorReply } from '../cursor/no-objection.ts';
import { contextReply, failureOf, readCommonEvents, textField, unlessCleared } from '../hooks/common-dialect.ts';
import { subagentRead } from '../hooks/subagent-read.ts';
import { formatAnswer, withQuestionOrPlan } from './prompts.ts';
import { limitEndIn, readSession } from './status.ts';

const events = {
  SessionStart: 'start',
  UserPromptSubmit: 'prompt',
  PreToolUse: 'edit',
  PostToolUse: 'tool',
  PostToolUseFailure: 'tool',
  PermissionRequest: 'permission',
  Stop: 'turn_end',
  StopFailure: 'failure',
  SessionEnd: 'end',
} as const;

const editTools = 'Write|Edit|MultiEdit|NotebookEdit';
const shellTool = 'Bash';

const dialect = { events, editTools, shellTool };

function inClaudesTerms(event: HookEvent, payload: Payload): HookEvent {
  if (event.moment === 'failure') return { ...event, failure: failureOf(payload) };
  // A background task's end is submitted like a prompt, but no person wrote it.
  if (textField(payload, 'prompt')?.includes('<task-notification>')) return { ...event, byPerson: false };
  // Nothing reaches the model after a tool that Esc has stopped.
  if (payload.is_interrupt === true) return { ...event, canTell: false };
  return withQuestionOrPlan(event, payload);
}

export const claudeAdapter: HarnessAdapter = {
  name: 'claude',
  title: 'Claude Code',

  markers: ['CLAUDE_CODE_SESSION_ID', 'CLAUDE_PID'],
  runVariables: [
    'CLAUDECODE',
    'CLAUDE_CODE_ENTRYPOINT',
    'CLAUDE_CODE_SESSION_ATTENDED',
    'CLAUDE_CODE_MESSAGING_SOCKET',
    'CLAUDE_CODE_MESSAGING_TOKEN',
    'CLAUDE_CODE_LAUNCHED_BY_SESSION_IDS',
    'CLAUDE_CODE_CHILD_NOTES_DIR',
    'CLAUDE_CODE_CHILD_SESSION',
    'CLAUDE_CODE_STARTER_SAVES_NOTHING',
    'CLAUDE_CODE_STARTER_READS_FOLDER_SETTINGS',
    'CLAUDE_PROJECT_DIR',
    'AI_AGENT',
  ],
  conversationVariable: 'CLAUDE_CODE_SESSION_ID',
  pidVariable: 'CLAUDE_PID',
  program: /(^|\/)claude(\.\w+)?$|\/claude-code\/|\/claude\/versions\//,
  mcpClient: /^claude-code$/,
  sharesProcess: false,
  isHeadless: (env) =>
    env.CLAUDE_CODE_SESSION_ATTENDED === '0' || (env.CLAUDE_CODE_ENTRYPOINT?.startsWith('sdk') ?? false),
  sandbox: {
    isDeclared: (env) => Boolean(env.SANDBOX_RUNTIME && env.CLAUDE_CODE_SESSION_ID),
    advice:
      "Use Crewline's MCP tools, which run outside the sandbox. For the command, add the socket to Claude Code's setting sandbox.network.allowUnixSockets, or on Linux set sandbox.network.allowAllUnixSockets.",
  },

  projectSettings: ['.claude', '.mcp.json'],

  ...dialect,
  readEvents(payload) {
    // Cursor runs Claude's hooks as well as its own.
    if ('cursor_version' in payload) return [];
    const found = subagentRead(dialect, payload) ?? unlessCleared(readCommonEvents(dialect, payload), payload);
    return found.map((event) => inClaudesTerms(event, payload));
  },
  // Context continues a turn too, where "block" would show on screen as a problem with the hook.
  formatReply: contextReply,
  defaultReply: defaultCursorReply,
  // Outside the terminal interface Claude waits for background hooks before it exits. Its messaging socket would need
  // no hook, but without a word it drops a repeated message, and holds any in a session that bypasses permissions.
  wakeRoute: (env) => (env.CLAUDE_CODE_ENTRYPOINT === 'cli' ? { by: 'waiter' } : undefined),
  turnRecord: { exists: (watched) => readSession(watched) !== undefined, read: readSession },
  limitEndIn,
  answer: { by: 'hook', format: formatAnswer },
};
