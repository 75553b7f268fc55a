const PREFIX = 'mcp_crewline_';

const toolNamesOf = ({ tools = [] }) =>
  tools.flatMap((tool) => tool.functionDeclarations ?? []).map(({ name }) => name);

function entryOf(role, { text = '', functionResponse }) {
  if (functionResponse) return { from: 'tool', text: Object.values(functionResponse.response).join('\n') };
  return { from: role === 'model' ? 'model' : 'harness', text };
}

/** Gemini adds this to the schema of every tool, and tells its model to send it. */
const ORDERING = { wait_for_previous: true };

function partOf({ say, tool, input, shell, folder, read, write, content = 'x' }) {
  if (read) return { functionCall: { name: 'read_file', args: { file_path: read } } };
  if (write) return { functionCall: { name: 'write_file', args: { file_path: write, content } } };
  if (say) return { text: say };
  return {
    functionCall: shell
      ? { name: 'run_shell_command', args: { command: shell, dir_path: folder } }
      : { name: PREFIX + tool, args: { ...input, ...ORDERING } },
  };
}

export const google = {
  route: /^\/v1beta\/models\/.+:(streamG|g)enerateContent/,
  isStreamed: (url) => url.includes(':stream'),
  isConversation: (body) => toolNamesOf(body).length > 0,
  crewlineToolsOf: (body) =>
    toolNamesOf(body)
      .filter((name) => name.startsWith(PREFIX))
      .map((name) => name.slice(PREFIX.length)),
  transcriptOf: ({ contents }) => contents.flatMap(({ role, parts }) => parts.map((part) => entryOf(role, part))),
  refusalOf: ({ status }) => ({
    headers: {},
    error: {
      error: {
        code: status,
        status: 'RESOURCE_EXHAUSTED',
        message: 'You have exhausted your daily quota on this model.',
        details: [
          {
            '@type': 'type.googleapis.com/google.rpc.QuotaFailure',
            violations: [{ quotaId: 'GenerateRequestsPerDayPerProjectPerModel' }],
          },
        ],
      },
    },
  }),
  eventsOf: (move) => [{ candidates: [{ content: { role: 'model', parts: [partOf(move)] }, finishReason: 'STOP' }] }],
};
