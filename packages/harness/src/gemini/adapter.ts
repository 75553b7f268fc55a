import type { HarnessAdapter } from '../adapter.ts';
import { contextOrBlockReply, readCommonEvent, unlessCleared } from '../hooks/common-dialect.ts';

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

export const gemini: HarnessAdapter = {
  name: 'gemini',
  title: 'Gemini CLI',

  markers: ['GEMINI_CLI'],
  runVariables: ['GEMINI_SESSION_ID', 'GEMINI_CLI_NO_RELAUNCH'],
  program: /(^|\/)gemini(\.\w+)?$|\/gemini-cli\//,
  mcpClient: /^gemini-cli-mcp-client$/,
  sharesProcess: false,
  isHeadless: (_env, command) => command.some((arg) => /^(-p|--prompt)(=|$)/.test(arg)),

  events,
  editTools,
  readEvent(payload) {
    if (payload.hook_event_name === 'Notification' && payload.notification_type !== 'ToolPermission') return undefined;
    return unlessCleared(readCommonEvent({ events, editTools }, payload), payload);
  },
  formatReply: (event, reply) =>
    reply.denial === undefined ? contextOrBlockReply(event, reply) : { decision: 'deny', reason: reply.denial },
};
