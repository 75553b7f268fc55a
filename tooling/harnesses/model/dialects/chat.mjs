// OpenAI's Chat Completions, which several harnesses speak, each with its own names for the tools.
import { randomUUID } from 'node:crypto';
import path from 'node:path';

const textOf = (content) =>
  typeof content === 'string' ? content : (content ?? []).map(({ text }) => text).join('\n');

const SOURCES = { assistant: 'model', tool: 'tool' };

function deltaOf(move, prefix, calls, body) {
  if (move.say) return { role: 'assistant', content: move.say };
  const kind = Object.keys(calls).find((name) => move[name]);
  const [name, input] = kind ? calls[kind]({ content: 'x', ...move }, body) : [prefix + move.tool, move.input];
  const call = { name, arguments: JSON.stringify(input) };
  return {
    role: 'assistant',
    tool_calls: [{ index: 0, id: `call_${randomUUID()}`, type: 'function', function: call }],
  };
}

/** `prefix` starts the names of Crewline's tools, and `calls` turns each kind of move into a tool's name and input. */
function chat(harness, prefix, calls) {
  return {
    route: new RegExp(`^/${harness}/v1/chat/completions$`),
    isStreamed: (_url, body) => body.stream === true,
    isConversation: (body) => body.tools?.length > 1,
    crewlineToolsOf: ({ tools }) =>
      tools.flatMap(({ function: tool }) => (tool?.name.startsWith(prefix) ? tool.name.slice(prefix.length) : [])),
    transcriptOf: ({ messages }) =>
      messages.map(({ role, content }) => ({ from: SOURCES[role] ?? 'harness', text: textOf(content) })),
    refusalOf: ({ status }) => ({
      headers: {},
      error: {
        error:
          status === 429
            ? { type: 'insufficient_quota', code: 'insufficient_quota', message: 'You exceeded your current quota.' }
            : { message: 'Refused.' },
      },
    }),
    eventsOf(move, isStreamed, body) {
      const chunk = { id: randomUUID(), object: 'chat.completion.chunk', model: 'mock-model' };
      const delta = deltaOf(move, prefix, calls, body);
      const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
      const ending = { index: 0, finish_reason: move.say ? 'stop' : 'tool_calls' };
      if (!isStreamed) return [{ ...chunk, choices: [{ ...ending, message: delta }], usage }];
      return [
        { ...chunk, choices: [{ index: 0, delta }] },
        { ...chunk, choices: [{ ...ending, delta: {} }], usage },
      ];
    },
  };
}

export const opencode = chat('opencode', 'crewline_', {
  shell: ({ shell, folder }) => ['shell', { command: shell, workdir: folder }],
  read: ({ read }) => ['read', { path: read }],
  write: ({ write, content }) => ['write', { path: write, content }],
  subagent: ({ subagent }) => ['subagent', { agent: 'general', description: 'An errand', prompt: subagent }],
});

export const copilot = chat('copilot', 'crewline-', {
  shell: ({ shell }) => ['bash', { command: shell, description: 'A command' }],
  read: ({ read }) => ['view', { path: read }],
  write: ({ write, content }) => ['create', { path: write, file_text: content }],
  subagent: ({ subagent }) => [
    'task',
    { agent_type: 'general-purpose', name: 'errand', description: 'An errand', prompt: subagent, mode: 'sync' },
  ],
});

/** Its tools take only absolute paths. */
const inQwensFolder = ({ messages }, file) =>
  path.resolve(
    /working in the directory: (\S+)/.exec(messages.map(({ content }) => textOf(content)).join('\n'))[1],
    file,
  );

export const qwen = chat('qwen', 'mcp__crewline__', {
  shell: ({ shell, folder }) => ['run_shell_command', { command: shell, directory: folder }],
  read: ({ read }, body) => ['read_file', { file_path: inQwensFolder(body, read) }],
  write: ({ write, content }, body) => ['write_file', { file_path: inQwensFolder(body, write), content }],
  subagent: ({ subagent }) => [
    'agent',
    { subagent_type: 'general-purpose', description: 'An errand', prompt: subagent, run_in_background: false },
  ],
});

export const pi = chat('pi', 'mcp__crewline__', {
  shell: ({ shell }) => ['bash', { command: shell }],
  read: ({ read }) => ['read', { path: read }],
  write: ({ write, content }) => ['write', { path: write, content }],
});
