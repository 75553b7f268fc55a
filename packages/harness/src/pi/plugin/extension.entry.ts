import type { HookReply } from '../../adapter.ts';
import { eventBefore, HookClient, mcpCommand, neverThrowing } from '../../plugins/hook-client.ts';
import type { PluginEvent } from '../../plugins/plugin-event.ts';
import { tools } from '../tools.ts';
import type { Context, CustomMessage, Events, Pi, ToolCall } from './pi-api.ts';

const messageOf = (content: string): CustomMessage => ({ customType: 'crewline', content, display: true });

const callOf = ({ toolName, toolCallId, input }: ToolCall): Partial<PluginEvent> => ({
  tool_name: toolName,
  tool_use_id: toolCallId,
  tool_input: input,
});

/** pi calls this anew for each conversation. */
export default function crewline(pi: Pi): void {
  const ended = new AbortController();
  let ui: Context['ui'] | undefined;
  let session: Omit<PluginEvent, 'hook_event_name'> | undefined;
  let status: number | undefined;
  let lastWords: string | undefined;

  function tell(text: string): void {
    if (session?.is_headless) console.error(text);
    else if (!ended.signal.aborted) ui?.notify(text, 'warning');
  }
  const hooks = new HookClient('pi', tell);
  const report = async (name: PluginEvent['hook_event_name'], fields?: Partial<PluginEvent>): Promise<HookReply> =>
    session ? hooks.report({ ...session, hook_event_name: name, ...fields }) : {};
  const on = <Name extends keyof Events>(
    name: Name,
    handler: (event: Events[Name], context: Context) => unknown,
  ): void => pi.on(name, neverThrowing(handler, tell));

  const wakeForMail = neverThrowing(async () => {
    const notice = session && (await hooks.waitForMail(session, ended.signal));
    if (notice) pi.sendMessage(messageOf(notice), { triggerTurn: true, deliverAs: 'followUp' });
  }, tell);

  on('session_start', async ({ reason }, context) => {
    const id = context.sessionManager.getSessionId();
    ({ ui } = context);
    session = { session_id: id, cwd: context.cwd, is_headless: context.mode !== 'tui' };
    const source = reason === 'startup' || reason === 'resume' ? undefined : 'clear';
    // The briefing comes with the first prompt, which has a place for it.
    const { staysOut } = await report('start', { source, is_silent: true });
    if (staysOut) return;
    const [command, ...args] = mcpCommand();
    pi.registerMcpServer('crewline', { command, args, env: { PI_SESSION_ID: id }, exposure: 'direct' });
    void wakeForMail();
  });
  on('session_compact', () => report('start', { source: 'compact', is_silent: true }));
  on('session_shutdown', async ({ reason }) => {
    ended.abort();
    if (reason === 'quit' || reason === 'resume') await report('end');
  });

  on('before_agent_start', async ({ prompt, message }) => {
    const { toAgent } = await report('prompt', {
      prompt: prompt ?? JSON.stringify(message?.content),
      is_typed: !message,
    });
    return toAgent && { message: messageOf(toAgent) };
  });
  on('tool_call', async (call) => {
    const name = eventBefore(call.toolName, tools);
    const { denial } = name ? await report(name, callOf(call)) : {};
    return denial && { block: true, reason: denial };
  });
  on('tool_result', async (result) => {
    const { toAgent } = await report('after_tool', { ...callOf(result), tool_response: { error: result.isError } });
    return toAgent && { content: [...result.content, { type: 'text', text: toAgent }] };
  });

  on('after_provider_response', (response) => void ({ status } = response));
  on('message_end', ({ message: { role, content } }) => {
    if (role === 'assistant' && Array.isArray(content)) lastWords = content.map(({ text }) => text ?? '').join('');
  });
  on('agent_before_settle', async ({ outcome, entries }) => {
    const name = outcome === 'error' ? 'failure' : 'turn_end';
    const { toAgent } = await report(name, { status, last_assistant_message: lastWords });
    status = undefined;
    return toAgent && { continue: true, entries: [...entries, { type: 'custom_message', ...messageOf(toAgent) }] };
  });
  on('agent_settled', async ({ aborted }) => {
    if (aborted) await report('interrupt');
    void wakeForMail();
  });
}
