import fs from 'node:fs';
import path from 'node:path';
import type { HarnessAdapter } from '../adapter.ts';
import { contextOrBlockReply, readCommonEvents } from '../hooks/common-dialect.ts';
import { filesInPatch } from '../hooks/patch-files.ts';
import type { ProcessInfo } from '../processes/process-info.ts';
import { mayShowPromptWords } from '../processes/prompt-words.ts';
import { runProgram } from '../processes/run-program.ts';
import { QUESTION_TOOL, readRollout } from './rollout.ts';

const PROGRAM = /(^|\/)codex(\.\w+)?$/;

const events = {
  SessionStart: 'start',
  UserPromptSubmit: 'prompt',
  PreToolUse: 'edit',
  PostToolUse: 'tool',
  PermissionRequest: 'permission',
  Stop: 'turn_end',
  Interrupt: 'interrupt',
  SessionEnd: 'end',
} as const;

const editTools = 'apply_patch';
const shellTool = 'Bash';

const FLAG_WITH_VALUE =
  /^(-[acCimps]|--(config|model|profile|cd|sandbox|ask-for-approval|image|enable|disable|add-dir))$/;

function subcommandOf([, ...args]: readonly string[]): string | undefined {
  return args.find(
    (arg, index) =>
      arg === '--' || (!arg.startsWith('-') && !PROGRAM.test(arg) && !FLAG_WITH_VALUE.test(args[index - 1] ?? '')),
  );
}

function runsSubcommand(harness: ProcessInfo, name: RegExp): boolean {
  // Where a flag's value is split into words too, the subcommand's position is unknown.
  const candidates = harness.isCommandExact ? [subcommandOf(harness.command) ?? ''] : harness.command;
  return candidates.some((word) => name.test(word)) && !mayShowPromptWords(harness);
}

function isAppServer(harness: ProcessInfo): boolean {
  return harness.command.includes('app-server') && !mayShowPromptWords(harness);
}

export const codexAdapter: HarnessAdapter = {
  name: 'codex',
  title: 'Codex',

  markers: ['CODEX_SESSION_ID', 'CODEX_THREAD_ID'],
  runVariables: ['CODEX_TOOL_CALL_ID', 'CODEX_CI'],
  conversationVariable: 'CODEX_SESSION_ID',
  threadVariable: 'CODEX_THREAD_ID',
  program: PROGRAM,
  mcpClient: /^codex-mcp-client$/,
  conversationMeta: 'sessionId',
  threadMeta: 'threadId',
  sharesProcess: true,
  isHeadless: (_env, harness) => harness !== undefined && runsSubcommand(harness, /^(exec|e|review)$/),
  isDetached: isAppServer,
  sandbox: {
    isDeclared: (env) => Boolean(env.CODEX_SANDBOX ?? env.CODEX_SANDBOX_NETWORK_DISABLED),
    advice:
      "Use Crewline's MCP tools, which run outside the sandbox. Codex's setting sandbox_workspace_write.network_access opens the socket to commands, and the network too.",
  },

  projectSettings: ['.codex'],

  events,
  editTools,
  shellTool,
  readEvents: (payload) =>
    readCommonEvents(
      { events, editTools, shellTool, warnsAfterEdit: true, filesOf: ({ command }) => filesInPatch(command) },
      payload,
    ).map((event) => (payload.tool_name === QUESTION_TOOL ? { ...event, call: QUESTION_TOOL } : event)),
  formatReply: contextOrBlockReply,
  wakeRoute: () => ({
    by: 'sentinel',
    send({ conversation, notice, harness, env }) {
      const [program = ''] = harness.command;
      // The very program that runs the conversation, where that is known, since it need not be on the PATH.
      const own = path.isAbsolute(program) && path.basename(program) === 'codex' ? program : 'codex';
      return runProgram([own, 'queue', '--thread', conversation, '--message', notice], env);
    },
  }),
  holdsWakesAfterEsc: true,
  turnRecord: { exists: ({ transcript }) => transcript !== undefined && fs.existsSync(transcript), read: readRollout },
  answer: {
    by: 'sentinel',
    async follow(watched, onRequest, signal) {
      // A server that does not run this conversation would load a second copy of it.
      if (!isAppServer(watched.harness)) return;
      const { followPrompts } = await import('./app-server.ts');
      await followPrompts(watched, onRequest, signal);
    },
  },
};
