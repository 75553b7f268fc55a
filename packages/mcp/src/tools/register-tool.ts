import { BusError, quote, toBusError, type ErrorCode } from '@crewline/protocol/wire';
import type { CallToolResult, McpServer, ServerContext } from '@modelcontextprotocol/server';
import type { Conversations } from '../session/conversations.ts';
import type { ReportingTransport } from '../session/reporting-transport.ts';
import { byteCost, cutToFit, TEXT_BUDGET } from '../text/budget.ts';
import { fenced } from '../text/peer-text.ts';
import type { Located, Tool, ToolContext } from './tool.ts';

interface Session {
  conversations: Conversations;
  transport: ReportingTransport;
  env: ToolContext['env'];
  locate: (typed: string[], folder: string) => Located;
}

const MAX_CALL_MS = 49_000;

const FIND_AN_AGENT = 'Nothing was sent. Call `agents` to see who is here.';
const FIX_THE_ALIAS = 'Tell your user: CREWLINE_AGENT must name a free alias, or be unset.';
const TELL_YOUR_USER = 'Tell your user: trying again will not help.';

/** What an agent can do about an error, beyond what its message says. */
const RECOVERY: Partial<Record<ErrorCode, string>> = {
  unknown_target: FIND_AN_AGENT,
  ambiguous_target: FIND_AN_AGENT,
  other_project: FIND_AN_AGENT,
  empty_group: FIND_AN_AGENT,
  unknown_message: 'Use an id exactly as `inbox`, `thread` or `search` showed it.',
  invalid_token: TELL_YOUR_USER,
  token_required: TELL_YOUR_USER,
  client_outdated: TELL_YOUR_USER,
  daemon_outdated: TELL_YOUR_USER,
  inherited_variables: TELL_YOUR_USER,
  sandbox_denied: TELL_YOUR_USER,
  variables_removed: TELL_YOUR_USER,
  alias_held: FIX_THE_ALIAS,
  invalid_alias: FIX_THE_ALIAS,
  reserved_alias: FIX_THE_ALIAS,
};

export function registerTool(server: McpServer, tool: Tool, session: Session): void {
  const { name, description, input, readOnly } = tool;
  server.registerTool(
    name,
    { description, inputSchema: input, annotations: readOnly && { readOnlyHint: true } },
    (given: unknown, context: ServerContext) => run(tool, given, context, session),
  );
}

async function run(
  tool: Tool,
  input: unknown,
  { mcpReq }: ServerContext,
  { conversations, transport, env, locate: locateFrom }: Session,
): Promise<CallToolResult> {
  const limit = new AbortController();
  const timer = setTimeout(
    () => limit.abort(new BusError('daemon_unresponsive', 'The daemon did not answer in time.')),
    MAX_CALL_MS,
  );
  mcpReq.signal.addEventListener('abort', () => limit.abort(mcpReq.signal.reason));
  try {
    const call = { tool: tool.name, input: transport.takeInput(mcpReq.id), meta: mcpReq._meta };
    const { bus, membership, reader, senders, folderOf } = conversations.of(call);
    const [alias] = await unlessAborted(Promise.all([membership.alias(), reader.settled()]), limit.signal);
    const options = { caller: { agent: alias, isInTurn: true }, signal: limit.signal };
    const folder = async (): Promise<string> => folderOf((await bus.whoami({}, options)).agent);
    const locate: ToolContext['locate'] = async (typed) => locateFrom(typed, await folder());
    const isSubagent = conversations.isFromSubagent(call);
    const { text, shown } = await reader.during(
      tool.run(input as never, {
        bus,
        alias,
        options,
        reader,
        senders,
        isSubagent,
        env,
        folder,
        locate,
      }),
    );
    // A result that has to be cut has not shown all that it holds, and a subagent's does not reach the conversation.
    const isShown = byteCost(text) <= TEXT_BUDGET && !isSubagent;
    if (shown)
      reader.record(shown, isShown ? transport.written(mcpReq.id, mcpReq.signal) : Promise.resolve(false), options);
    return { content: [{ type: 'text', text }] };
  } catch (error) {
    return { content: [{ type: 'text', text: explain(inToolsWords(toBusError(error), tool)) }], isError: true };
  } finally {
    clearTimeout(timer);
  }
}

function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => reject(toBusError(signal.reason)));
    work.then(resolve, reject);
  });
}

function inToolsWords(error: BusError, { fieldNames = {} }: Tool): BusError {
  const [theirs, ours] = Object.entries(fieldNames).find(([field]) => field === error.details.field) ?? [];
  if (theirs === undefined || ours === undefined) return error;
  return new BusError(error.code, error.message.replace(quote(theirs), quote(ours)), { field: ours });
}

function explain({ code, message, exitCode, details }: BusError): string {
  // An error with a key is a send in doubt, whose message says the one safe way to repeat it.
  const recovery =
    RECOVERY[code] ??
    (exitCode === 1 && !('key' in details) ? 'Try once more, and tell your user if it fails again.' : '');
  // A holder's reason is a peer's own words, and so may a candidate be.
  const quotesPeer =
    code === 'reserved' ||
    (Array.isArray(details.candidates) && details.candidates.some((name) => !/^[\w@:.-]{1,80}$/.test(String(name))));
  return (
    quotesPeer
      ? `${code}: ${fenced([cutToFit(message, TEXT_BUDGET / 2)])}\n${recovery}`
      : `${code}: ${message} ${recovery}`
  ).trim();
}
