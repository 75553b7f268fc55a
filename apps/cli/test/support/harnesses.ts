import { randomUUID } from 'node:crypto';
import { EventEmitter, on, once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import readline from 'node:readline';
import { shellQuote } from '@crewline/harness';
import { installLauncher } from '@crewline/harness/setup';
import { locateHome } from '@crewline/home';
import { Client } from '@modelcontextprotocol/client';
import { expect, onTestFinished } from 'vitest';
import { CREWLINE } from './world.ts';

const common = (name, id, cwd) => ({ hook_event_name: name, session_id: id, cwd });
const CLAUDE_EVENTS = {
  edit: 'PreToolUse',
  start: 'SessionStart',
  prompt: 'UserPromptSubmit',
  tool: 'PostToolUse',
  permission: 'PermissionRequest',
  stop: 'Stop',
  end: 'SessionEnd',
};
const context = (output) => output.hookSpecificOutput?.additionalContext;

const blocked = (output) => (output.decision === 'block' ? output.reason : undefined);

/** What Crewline's own plugins send. */
const PLUGIN = {
  events: {
    start: 'start',
    prompt: 'prompt',
    edit: 'before_edit',
    tool: 'after_tool',
    permission: 'permission',
    closed: 'permission_closed',
    stop: 'turn_end',
    interrupt: 'interrupt',
    failedTurn: 'failure',
    end: 'end',
  },
  payload: common,
  hookFolder: '/',
  headless: { fields: { is_headless: true } },
  context: (output) => output.toAgent,
  continuation: (output) => output.toAgent,
};

/** What each harness sends and expects. It is written from their contracts, and shares nothing with the adapters. */
export const DIALECTS = {
  claude: {
    events: { ...CLAUDE_EVENTS, failedTurn: 'StopFailure' },
    payload: common,
    hookEnv: (id, pid) => ({ CLAUDE_PID: pid, CLAUDE_CODE_SESSION_ID: id }),
    shellEnv: (id, pid) => ({ CLAUDE_PID: pid, CLAUDE_CODE_SESSION_ID: id }),
    mcp: (id) => ({ client: 'claude-code', env: { CLAUDE_CODE_SESSION_ID: id } }),
    env: { CLAUDE_CODE_ENTRYPOINT: 'cli' },
    headless: { env: { CLAUDE_CODE_ENTRYPOINT: 'sdk-cli', CLAUDE_CODE_SESSION_ATTENDED: '0' }, args: ['-p'] },
    context,
    continuation: context,
  },
  codex: {
    events: { ...CLAUDE_EVENTS, interrupt: 'Interrupt' },
    payload: common,
    shellEnv: (id) => ({ CODEX_SESSION_ID: id, CODEX_THREAD_ID: id }),
    mcp: () => ({ client: 'codex-mcp-client' }),
    args: ['app-server'],
    headless: { args: ['exec', 'hello'] },
    context,
    continuation: blocked,
  },
  gemini: {
    events: {
      start: 'SessionStart',
      prompt: 'BeforeAgent',
      edit: 'BeforeTool',
      tool: 'AfterTool',
      permission: 'Notification',
      stop: 'AfterAgent',
      end: 'SessionEnd',
    },
    payload: (name, id, cwd) => ({
      ...common(name, id, cwd),
      ...(name === 'Notification' && { notification_type: 'ToolPermission' }),
    }),
    shellEnv: () => ({ GEMINI_CLI: '1', GEMINI_CLI_IN_SHELL: '1' }),
    mcp: () => ({ client: 'gemini-cli-mcp-client' }),
    headless: { args: ['-p', 'hello'] },
    context,
    continuation: blocked,
  },
  opencode: {
    ...PLUGIN,
    shellEnv: (id) => ({ OPENCODE_SESSION_ID: id }),
    mcp: () => ({ client: 'opencode', meta: 'ai.opencode/sessionID' }),
  },
  copilot: {
    events: CLAUDE_EVENTS,
    payload: common,
    shellEnv: (id) => ({ COPILOT_AGENT_SESSION_ID: id }),
    mcp: (id) => ({ client: 'copilot-cli', env: { COPILOT_AGENT_SESSION_ID: id } }),
    headless: { args: ['-p', 'hello'] },
    context: (output) => output.additionalContext,
    continuation: blocked,
  },
  qwen: {
    events: { ...CLAUDE_EVENTS, interrupt: 'Notification', failedTurn: 'StopFailure' },
    payload: (name, id, cwd) => ({
      ...common(name, id, cwd),
      ...(name === 'Notification' && { notification_type: 'idle_prompt' }),
    }),
    shellEnv: (id) => ({ QWEN_CODE_SESSION_ID: id }),
    mcp: (id) => ({ client: 'qwen-cli-mcp-client-crewline', env: { QWEN_CODE_SESSION_ID: id } }),
    headless: { args: ['-p', 'hello'] },
    context,
    continuation: blocked,
  },
  pi: {
    ...PLUGIN,
    shellEnv: (id) => ({ PI_SESSION_ID: id }),
    mcp: (id) => ({ client: 'pi', env: { PI_SESSION_ID: id } }),
  },
  cursor: {
    events: {
      start: 'sessionStart',
      prompt: 'beforeSubmitPrompt',
      edit: 'preToolUse',
      tool: 'postToolUse',
      failure: 'postToolUseFailure',
      stop: 'stop',
      end: 'sessionEnd',
    },
    payload: (name, id, cwd) => ({
      hook_event_name: name,
      conversation_id: id,
      workspace_roots: [cwd],
      cursor_version: '1',
      status: 'completed',
    }),
    hookFolder: '/',
    shellEnv: (id) => ({ CURSOR_CONVERSATION_ID: id }),
    mcp: () => ({ client: 'cursor-vscode' }),
    headless: { args: ['-p'] },
    context: (output) => output.additional_context,
    continuation: (output) => output.followup_message,
  },
};

async function listen(world) {
  const file = path.join(world.root, `${randomUUID().slice(0, 8)}.sock`);
  const server = net.createServer((socket) => onTestEnd.add(socket.on('error', () => undefined)));
  const onTestEnd = new Set();
  onTestFinished(() => {
    for (const socket of onTestEnd) socket.destroy();
    server.close();
  });
  await once(server.listen(file), 'listening');
  return { file, server };
}

function install(world, name) {
  const program = path.join(world.root, 'bin', name);
  if (!fs.existsSync(program)) fs.cpSync(path.join(import.meta.dirname, 'stand-in.cjs'), program);
  fs.chmodSync(program, 0o755);
  return program;
}

/** As set-up writes it, but outside the home, which some tests want to be missing. */
function launcherIn(world) {
  const launcher = path.join(world.root, 'launcher');
  const script = path.resolve(CREWLINE, '../apps/cli/dist/crewline.cjs');
  if (!fs.existsSync(launcher))
    installLauncher({ ...locateHome({ CREWLINE_HOME: world.root }), launcher }, { node: process.execPath, script });
  return launcher;
}

/**
 * Starts a stand-in for a harness's process. `launch` replaces the way it is started, with a shell command to run,
 * and `node` the Node that runs it.
 * Its hooks get all the time that they need, unless a test is about their deadline.
 */
export async function startHarness(world, name, { env, args, launch, isHeadless, node } = {}) {
  const dialect = DIALECTS[name];
  const mode = isHeadless ? dialect.headless : {};
  const { file, server } = await listen(world);
  const messages = new EventEmitter();
  const queued = on(messages, 'queued');
  const typed = on(messages, 'typed');
  server.on('connection', (socket) =>
    readline
      .createInterface(socket)
      .on('error', () => undefined)
      .on('line', (line) => {
        const message = JSON.parse(line);
        messages.emit(message.id ?? Object.keys(message)[0], message, socket);
      }),
  );

  const program = install(world, name);
  const ownEnv = {
    ...dialect.env,
    ...mode.env,
    CREWLINE,
    LAUNCHER: launcherIn(world),
    CREWLINE_HOOK_TIMEOUT: '30s',
    STAND_IN_SOCKET: file,
    PATH: `${path.dirname(program)}:${world.env.PATH}`,
    ...env,
  };
  const command = [...(node ? [node] : []), program, ...(args ?? mode.args ?? dialect.args ?? [])];
  const started = once(messages, 'started');
  if (launch) launch(`exec ${command.map(shellQuote).join(' ')}`, ownEnv);
  else world.launch(command[0], command.slice(1), { env: ownEnv });
  const [{ started: pid }, control] = await started;

  async function run(script, options) {
    const id = randomUUID();
    control.write(`${JSON.stringify({ id, script, cwd: world.project, ...options })}\n`);
    const [{ code, stdout, stderr }] = await once(messages, id);
    return { code, stdout, stderr };
  }

  async function mcp(id, options) {
    const { client: clientName, env, meta = 'sessionId' } = dialect.mcp(id);
    const stdio = await listen(world);
    void run('"$CREWLINE" mcp; exit $?', { env, socket: stdio.file, ...options });
    const [socket] = await once(stdio.server, 'connection');
    const transport = {
      start: async () =>
        void readline
          .createInterface(socket)
          .on('error', () => undefined)
          .on('line', (line) => transport.onmessage(JSON.parse(line))),
      send: async (message) => void socket.write(`${JSON.stringify(message)}\n`),
      close: async () => void socket.destroy(),
    };
    const client = new Client({ name: clientName, version: '1' });
    await client.connect(transport);
    const call = async (tool, input = {}, sessionId = id) =>
      (await client.callTool({ name: tool, arguments: input, _meta: { [meta]: sessionId } })).content[0].text;
    return {
      client,
      call,
      whoami: async (sessionId) => /^You are (\S+)\./.exec(await call('agents', {}, sessionId))?.[1],
      exited: new Promise((resolve) => socket.on('close', resolve)),
    };
  }

  function conversation(id = randomUUID(), cwd = world.project) {
    // The trailing command keeps a shell between the harness and its child.
    const rawHook = (moment, fields, command = name) =>
      run(`"$LAUNCHER" hook ${command}; exit $?`, {
        env: dialect.hookEnv?.(id, String(pid)),
        cwd: dialect.hookFolder ?? cwd,
        input: JSON.stringify({
          ...dialect.payload(dialect.events[moment], id, cwd),
          ...(moment === 'start' && { source: 'startup' }),
          ...mode.fields,
          ...fields,
        }),
      });
    const rawShell = (line, env) =>
      run(`${line}; exit $?`, { env: { ...dialect.shellEnv(id, String(pid)), ...env }, cwd });
    const shell = async (line) => JSON.parse((await rawShell(`"$CREWLINE" --json ${line}`)).stdout);
    return {
      id,
      rawHook,
      rawShell,
      shell,
      /** Runs a hook, and gives what the model would be told. With nothing to say it must print nothing. */
      async hook(moment, fields) {
        const { code, stdout, stderr } = await rawHook(moment, fields);
        expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
        if (stdout === '') return undefined;
        const told = dialect[moment === 'stop' ? 'continuation' : 'context'](JSON.parse(stdout));
        expect(told, stdout).toBeDefined();
        return told;
      },
      waiter: (moment = 'stop', fields) => rawHook(moment, fields, `${name} --wait`),
      alias: async () => (await shell('whoami')).agent?.alias,
      mcp: (options) => mcp(id, options),
    };
  }

  const next = (events) => async () => (await events.next()).value[0];
  return {
    pid,
    conversation,
    nextQueued: next(queued),
    nextTyped: next(typed),
    kill: () => process.kill(pid, 'SIGKILL'),
  };
}

/** A harness with one conversation that has started. */
export async function openConversation(world, name, { id, cwd, source = 'startup', ...options } = {}) {
  const harness = await startHarness(world, name, options);
  const conversation = harness.conversation(id, cwd);
  const briefing = await conversation.hook('start', { source });
  return { ...conversation, harness, briefing, name: await conversation.alias() };
}

export async function agentsOf({ bus }, all = false) {
  return (await bus.agents({ all })).agents.filter(({ alias }) => alias !== 'user');
}
