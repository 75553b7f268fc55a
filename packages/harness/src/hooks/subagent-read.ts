import type { HookEvent, Payload } from '../adapter.ts';
import { readCommonEvents, requiredField, textField, toolInput, type Dialect } from './common-dialect.ts';

export const INBOX_TOOL = 'mcp__crewline__inbox';
const READ_COMMAND = /\bcrewline["']?(\s+--(json|as[= ]\S+))*\s+read(?![\w-])/;

/** A subagent shares its parent's MCP server and variables, so only the hook before its call can tell the two apart. */
export function subagentRead(dialect: Dialect, payload: Payload, inboxTool = INBOX_TOOL): HookEvent[] | undefined {
  const name = requiredField(payload, 'hook_event_name');
  if (dialect.events[name] !== 'edit' || textField(payload, 'agent_id') === undefined) return undefined;
  const command = payload.tool_name === dialect.shellTool ? textField(toolInput(payload), 'command') : undefined;
  if (payload.tool_name !== inboxTool && !READ_COMMAND.test(command ?? '')) return undefined;
  return readCommonEvents({ ...dialect, events: { [name]: 'subagent_read' } }, payload);
}
