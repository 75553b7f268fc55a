import { adapters, parentHarness, type ProcessInfo } from '@crewline/harness';
import type { Settings } from '@crewline/home';
import type { Caller } from '@crewline/protocol/wire';
import { describeCaller, plainCaller, variable, type Circumstances } from './describe-caller.ts';
import { isLeftAlone } from './left-alone.ts';

interface McpClient {
  caller: Caller;
  /** The field of each call's `_meta` that names its conversation, where one server may have several. */
  conversationMeta?: string;
  harnessProcess?: ProcessInfo;
  isLeftAlone: boolean;
}

/** Who an MCP server works for. The client's own name decides the harness, since variables may be inherited ones. */
export function describeMcpClient(clientName: string, settings: Settings, circumstances: Circumstances): McpClient {
  const adapter = adapters.find(({ mcpClient }) => mcpClient.test(clientName));
  const harnessProcess = adapter && parentHarness(adapter);
  const common = { harnessProcess, isLeftAlone: isLeftAlone(settings, circumstances, adapter, harnessProcess) };
  if (!adapter || circumstances.as !== undefined) return { ...common, caller: describeCaller(circumstances) };

  const { name, conversationMeta, conversationVariable } = adapter;
  const caller = { ...plainCaller(circumstances), harness: name };
  if (conversationMeta !== undefined) return { ...common, caller, conversationMeta };
  return {
    ...common,
    caller: {
      ...caller,
      conversation: variable(circumstances.env, conversationVariable),
      process: harnessProcess?.key,
    },
  };
}
