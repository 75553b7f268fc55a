import { BusError, toBusError, type Bus, type ErrorCode } from '@crewline/protocol/wire';
import type { CallToolResult, McpServer, ServerContext } from '@modelcontextprotocol/server';
import type { MailReader } from '../session/mail-reader.ts';
import type { Membership } from '../session/membership.ts';
import type { ReportingTransport } from '../session/reporting-transport.ts';
import { byteCost, cutToFit, TEXT_BUDGET } from '../text/budget.ts';
import type { Tool } from './tool.ts';

interface Session {
  bus: Bus;
  membership: Membership;
  reader: MailReader;
  transport: ReportingTransport;
}

const LONGEST_CALL_MS = 49_000;

const FIND_AN_AGENT = 'Nothing was sent. Call `agents` to see who is here.';
const FIX_THE_ALIAS = 'Tell your user: CREWLINE_AGENT must name a free alias, or be unset.';

/** What an agent can do about an error, beyond what its message says. */
const RECOVERY: Partial<Record<ErrorCode, string>> = {
  unknown_target: FIND_AN_AGENT,
  ambiguous_target: FIND_AN_AGENT,
  other_project: FIND_AN_AGENT,
  empty_group: FIND_AN_AGENT,
  unknown_message: 'Use an id exactly as `inbox`, `thread` or `search` showed it.',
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

async function run(tool: Tool, input: unknown, { mcpReq }: ServerContext, session: Session): Promise<CallToolResult> {
  const { bus, membership, reader, transport } = session;
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(tookTooLong()), LONGEST_CALL_MS);
  mcpReq.signal.addEventListener('abort', () => limit.abort(mcpReq.signal.reason));
  try {
    const alias = await membership.alias();
    const options = { caller: { agent: alias }, signal: limit.signal };
    await reader.settled();
    const { text, shown } = await tool.run(input as never, { bus, alias, options, reader });
    const isWhole = byteCost(text) <= TEXT_BUDGET;
    if (shown && isWhole)
      transport.whenAnswering(mcpReq.id, mcpReq.signal, (written) => reader.record(shown, written, options));
    return resultOf(text);
  } catch (error) {
    return { ...resultOf(explain(toBusError(error))), isError: true };
  } finally {
    clearTimeout(timer);
  }
}

function tookTooLong(): BusError {
  return new BusError(
    'daemon_unresponsive',
    'The daemon did not answer in time. If this was a send, look in `thread` before you repeat it.',
  );
}

function explain({ code, message, exitCode }: BusError): string {
  const recovery = RECOVERY[code] ?? (exitCode === 1 ? 'Try once more, and tell your user if it fails again.' : '');
  return `${code}: ${message} ${recovery}`.trim();
}

function resultOf(text: string): CallToolResult {
  const cut = cutToFit(text, TEXT_BUDGET);
  return { content: [{ type: 'text', text: cut === text ? text : `${cut}\n[cut for length]` }] };
}
