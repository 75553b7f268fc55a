import { randomUUID } from 'node:crypto';

const NAMESPACE = 'mcp__crewline';

const textOf = (content = []) => (typeof content === 'string' ? content : content.map(({ text }) => text).join('\n'));

function entryOf(item) {
  if (item.type?.endsWith('_call_output')) return { from: 'tool', text: textOf(item.output) };
  const isOurs = item.type?.endsWith('_call') || item.role === 'assistant';
  return { from: isOurs ? 'model' : 'harness', text: textOf(item.content) };
}

function itemOf({
  say,
  tool,
  input,
  read,
  shell = read && `cat ${read}`,
  folder,
  write,
  content = 'x',
  waitMs,
  asksFirst,
  question,
}) {
  if (say) return { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: say }] };
  const call = { type: 'function_call', call_id: `call_${randomUUID()}` };
  const patch = `*** Begin Patch\n*** Add File: ${write}\n${content.trimEnd().replace(/^/gm, '+')}\n*** End Patch\n`;
  if (write) return { ...call, type: 'custom_tool_call', name: 'apply_patch', input: patch };
  if (question) return { ...call, name: 'request_user_input', arguments: JSON.stringify({ questions: [question] }) };
  const escalation = asksFirst && { sandbox_permissions: 'require_escalated', justification: 'It needs to.' };
  if (shell)
    return {
      ...call,
      name: 'exec_command',
      arguments: JSON.stringify({ cmd: shell, workdir: folder, login: false, yield_time_ms: waitMs, ...escalation }),
    };
  return { ...call, namespace: NAMESPACE, name: tool, arguments: JSON.stringify(input) };
}

export const openai = {
  route: /^\/v1\/responses$/,
  isStreamed: () => true,
  isConversation: (body) => body.tools?.length > 0 && !body.text?.format,
  crewlineToolsOf: ({ tools }) => tools.find(({ name }) => name === NAMESPACE)?.tools.map(({ name }) => name) ?? [],
  transcriptOf: ({ input }) => input.map(entryOf),

  refusalOf: ({ status, until }) =>
    status === 429
      ? {
          headers: {
            'x-codex-primary-used-percent': '100',
            'x-codex-primary-window-minutes': '300',
            'x-codex-primary-reset-at': String(until / 1000),
          },
          error: { error: { type: 'usage_limit_reached', message: 'Refused.', resets_at: until / 1000 } },
        }
      : { headers: {}, error: { error: { message: 'Refused.' } } },
  eventsOf(move) {
    const response = { id: `resp_${randomUUID()}` };
    return [
      { type: 'response.created', response },
      { type: 'response.output_item.done', item: itemOf(move) },
      { type: 'response.completed', response },
    ];
  },
};
