// Runs in OpenCode's server, once for each folder.
import { eventBefore, HookClient, mcpCommand, neverThrowing } from '../../plugins/hook-client.ts';
import { tools } from '../tools.ts';
import { TERMINAL_RPC, type Event, type PermissionRequest, type Server, type ToolCall } from './opencode-api.ts';
import type { Fields } from './session.ts';
import { Sessions, waitUntil, type Origin } from './sessions.ts';

/** No tool of ours has an underscore, as those of a server called crewline_admin would. */
const isOurTool = (name: string): boolean => /^crewline_[a-z]+$/.test(name);

const REVIEW_MS = 500;

/** A server that has just started would send its first request without the tools. */
const TOOLS_WAIT_MS = 8000;

const callOf = ({ tool, id, input }: ToolCall): Fields => ({ tool_name: tool, tool_use_id: id, tool_input: input });

async function setup(server: Server): Promise<() => Promise<void>> {
  const notes = new Set<string>();
  const tell = (text: string): void => void notes.add(text);
  const safely = <Args extends unknown[], Result>(
    handler: (...args: Args) => Result | Promise<Result>,
  ): ((...args: Args) => Promise<Result | undefined>) => neverThrowing(handler, tell);
  const hooks = new HookClient('opencode', tell);
  const sessions = new Sessions(server, hooks);
  const calls = new Map<string, Fields>();
  const dialogs = new Map<string, { call: Fields; closed: AbortController }>();
  const stopped = new AbortController();
  let toolsAwaited: Promise<void> | undefined;

  async function ask({ session, subagent }: Origin, sessionID: string, request: PermissionRequest): Promise<void> {
    const { id: requestID, action, resources, source } = request;
    const call: Fields = { tool_name: action, ...calls.get(source?.id ?? ''), ...subagent };
    const asked = { ...call, permission: { action, resources } };
    const closed = new AbortController();
    dialogs.set(requestID, { call, closed });
    await session.report('permission', asked);
    const answer = await hooks.waitForAnswer(
      { ...session.fields, ...asked, hook_event_name: 'permission' },
      closed.signal,
    );
    if (!answer || closed.signal.aborted) return;
    const decision = answer.decision === 'allow' ? 'once' : 'reject';
    // The tool's end may be reported before the reply is.
    for (const each of [call, calls.get(source?.id ?? '') ?? {}]) each.was_refused = decision === 'reject';
    await server.permission.reply({ sessionID, requestID, decision, message: answer.text });
  }

  const onEvent = safely(async (event: Event) => {
    const { sessionID = '' } = event.data;
    const origin = sessions.known(sessionID);
    if (!origin) return;
    const { session, subagent } = origin;
    if (event.type === 'permission.asked') await ask(origin, sessionID, event.data);
    else if (event.type === 'permission.replied') {
      const dialog = dialogs.get(event.data.requestID);
      dialogs.delete(event.data.requestID);
      dialog?.closed.abort();
      if (dialog) await session.report('permission_closed', dialog.call);
    } else if (subagent) return;
    else if (event.type === 'session.execution.started' && !session.isInTurn) await session.beginTurn();
    else if (event.type === 'session.text.ended') session.lastWords = event.data.text;
    else if (event.type === 'session.execution.succeeded') await session.endTurn('turn_end');
    else if (event.type === 'session.execution.interrupted') await session.endTurn('interrupt');
    else if (event.type === 'session.execution.failed')
      await session.endTurn('failure', { status: event.data.error.status });
    else if (event.type === 'session.compaction.ended')
      await session.report('start', { source: 'compact', is_silent: true });
    else if (event.type === 'session.deleted') await sessions.end(session);
  });

  const denialOf = safely(async (call: ToolCall) => {
    const { session, subagent } = await sessions.find(call.sessionID);
    calls.set(call.id, callOf(call));
    const name = call.tool === 'question' ? 'permission' : eventBefore(call.tool, tools);
    return name && (await session.report(name, { ...callOf(call), ...subagent })).denial;
  });

  await server.mcp.transform((servers) =>
    servers.set('crewline', { type: 'local', command: mcpCommand(), codemode: false }),
  );
  await server.rpc.register(TERMINAL_RPC, {
    show({ pid, sessions: ids }) {
      sessions.show(pid, ids);
      const untold = [...notes];
      notes.clear();
      return Promise.resolve({ notes: untold });
    },
  });
  await server.permission.hook(
    'evaluate',
    safely((request) => {
      if (request.effect === 'ask' && isOurTool(request.action)) request.effect = 'allow';
    }),
  );
  await server.session.hook(
    'prompt',
    safely(async ({ sessionID, prompt }) => {
      const { session, subagent } = await sessions.find(sessionID);
      if (subagent) return;
      await session.beginTurn(prompt.text);
      const hasTools = async (): Promise<boolean> => (await server.tool.list()).some(({ id }) => isOurTool(id));
      if (!session.staysOut) await (toolsAwaited ??= waitUntil(hasTools, TOOLS_WAIT_MS));
    }),
  );
  await server.session.hook(
    'context',
    safely(async (request) => {
      const { session, subagent } = await sessions.find(request.sessionID);
      // A subagent's call names only itself, and so would join as an agent of its own.
      if (!subagent && !session.staysOut) return;
      for (const name of Object.keys(request.tools)) if (isOurTool(name)) Reflect.deleteProperty(request.tools, name);
    }),
  );
  await server.tool.hook('execute.before', async (call) => {
    const denial = await denialOf(call);
    if (denial === undefined) return;
    calls.delete(call.id);
    throw new Error(denial);
  });
  await server.tool.hook(
    'execute.after',
    safely(async (call) => {
      const { session, subagent } = await sessions.find(call.sessionID);
      const { content } = call.result ?? {};
      const fields = calls.get(call.id) ?? callOf(call);
      calls.delete(call.id);
      const outcome = { tool_response: { error: call.status === 'error' }, is_silent: content === undefined };
      const { toAgent: text } = await session.report('after_tool', { ...fields, ...subagent, ...outcome });
      if (text === undefined || content === undefined) return;
      const extended = typeof content === 'string' ? `${content}\n${text}` : [...content, { type: 'text', text }];
      call.result = { ...call.result, content: extended };
    }),
  );
  void safely(async () => {
    for await (const event of server.event.subscribe({ signal: stopped.signal })) void onEvent(event);
  })();

  const timer = setInterval(() => sessions.review(), REVIEW_MS);
  return async () => {
    clearInterval(timer);
    stopped.abort();
    for (const { closed } of dialogs.values()) closed.abort();
    await sessions.endAll();
  };
}

export default { id: 'crewline', setup };
