import path from 'node:path';
import type { HarnessAdapter } from '../adapter.ts';
import { contextOrBlockReply, readCommonEvent } from '../hooks/common-dialect.ts';

const events = {
  SessionStart: 'start',
  UserPromptSubmit: 'prompt',
  PostToolUse: 'tool',
  PermissionRequest: 'permission',
  Stop: 'turn_end',
  Interrupt: 'interrupt',
  SessionEnd: 'end',
} as const;

export const codex: HarnessAdapter = {
  name: 'codex',
  title: 'Codex',

  markers: ['CODEX_SESSION_ID', 'CODEX_THREAD_ID'],
  conversationVariable: 'CODEX_SESSION_ID',
  program: /(^|\/)codex(\.\w+)?$/,
  mcpClient: /^codex-mcp-client$/,
  conversationMeta: 'sessionId',
  sharesProcess: true,
  isHeadless: (_env, command) => command.includes('exec') || command.includes('e'),
  isDetached: (command) => command.includes('app-server'),

  events,
  readEvent: (payload) => readCommonEvent(events, payload),
  formatReply: contextOrBlockReply,
  wake: {
    by: 'command',
    command(conversation, notice, [program = '']) {
      // The very program that runs the conversation, where that is known, since it need not be on the PATH.
      const own = path.isAbsolute(program) && path.basename(program) === 'codex' ? program : 'codex';
      return [own, 'queue', '--thread', conversation, '--message', notice];
    },
  },
};
