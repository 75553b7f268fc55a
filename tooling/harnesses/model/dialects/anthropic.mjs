import { randomUUID } from 'node:crypto';

const PREFIX = 'mcp__crewline__';

const blocksOf = (content = []) => (typeof content === 'string' ? [{ type: 'text', text: content }] : content);

function entryOf(role, block) {
  if (role === 'assistant') return { from: 'model', text: block.text ?? '' };
  if (block.type !== 'tool_result') return { from: 'harness', text: block.text ?? '' };
  return {
    from: 'tool',
    text: blocksOf(block.content)
      .map(({ text }) => text)
      .join('\n'),
  };
}

function blockAndDeltaOf({
  say,
  tool,
  input,
  shell,
  read,
  write,
  content = 'x',
  subagent,
  inBackground,
  question,
  leavesPlanMode,
}) {
  if (say)
    return [
      { type: 'text', text: '' },
      { type: 'text_delta', text: say },
    ];
  const builtIn = shell ? ['Bash', { command: shell }] : write && ['Write', { file_path: write, content }];
  const reading = read && ['Read', { file_path: read }];
  const delegation = subagent && [
    'Agent',
    { description: 'Errand', prompt: subagent, subagent_type: 'general-purpose', run_in_background: inBackground },
  ];
  const asking = question && ['AskUserQuestion', { questions: [{ ...question, id: undefined, multiSelect: false }] }];
  const planning = leavesPlanMode && ['ExitPlanMode', {}];
  const [name, args] = builtIn ?? reading ?? delegation ?? asking ?? planning ?? [PREFIX + tool, input];
  return [
    { type: 'tool_use', id: `toolu_${randomUUID()}`, name, input: {} },
    { type: 'input_json_delta', partial_json: JSON.stringify(args) },
  ];
}

export const anthropic = {
  route: /^\/v1\/messages(\?|$)/,
  isStreamed: (_url, body) => body.stream === true,
  isConversation: (body) => body.tools?.length > 0,
  crewlineToolsOf: ({ tools }) =>
    tools.filter(({ name }) => name.startsWith(PREFIX)).map(({ name }) => name.slice(PREFIX.length)),
  transcriptOf: ({ messages }) =>
    messages.flatMap(({ role, content }) => blocksOf(content).map((block) => entryOf(role, block))),

  refusalOf: ({ status, until }) => ({
    headers: {
      'x-should-retry': 'false',
      ...(status === 429 && {
        'anthropic-ratelimit-unified-status': 'rejected',
        'anthropic-ratelimit-unified-reset': String(until / 1000),
        'anthropic-ratelimit-unified-representative-claim': 'five_hour',
      }),
    },
    error: {
      type: 'error',
      error: {
        type: { 429: 'rate_limit_error', 401: 'authentication_error' }[status] ?? 'api_error',
        message: 'Refused.',
      },
    },
  }),
  eventsOf(move) {
    const [block, delta] = blockAndDeltaOf(move);
    const usage = { input_tokens: 1, output_tokens: 1 };
    const message = {
      id: `msg_${randomUUID()}`,
      type: 'message',
      role: 'assistant',
      model: 'mock-model',
      content: [],
      usage,
    };
    return [
      { type: 'message_start', message },
      { type: 'content_block_start', index: 0, content_block: block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: move.say ? 'end_turn' : 'tool_use' }, usage },
      { type: 'message_stop' },
    ];
  },
};
