import { harnesses, parentHarness, type HarnessAdapter, type McpCall, type ProcessInfo } from '@crewline/harness';
import type { Settings } from '@crewline/home';
import type { BusError, Caller } from '@crewline/protocol/wire';
import { inspectCaller, plainCaller, variable, type CallContext } from './describe-caller.ts';
import { describeChat, describeConversation, type ChatCaller } from './describe-chat.ts';
import { obstacleToJoining } from './describe-obstacle.ts';
import { isLeftAlone } from './left-alone.ts';

interface McpClient {
  caller: Caller;
  /** The field of each call's `_meta` that names its conversation, where one server may have several. */
  conversationMeta?: string;
  threadMeta?: string;
  originOf?: (conversation: string) => ChatCaller | undefined;
  /** Where it may have several and no call names its own. */
  chatOf?: (call: McpCall) => ChatCaller | undefined;
  adapter?: HarnessAdapter;
  harnessProcess?: ProcessInfo;
  isLeftAlone: boolean;
  /** Why it cannot join. */
  obstacle?: BusError;
}

/** Who an MCP server works for. The client's own name decides the harness, since variables may be inherited ones. */
export function describeMcpClient(clientName: string, settings: Settings, context: CallContext): McpClient {
  const adapter = harnesses.find(({ mcpClient }) => mcpClient.test(clientName));
  const harnessProcess = adapter && parentHarness(adapter);
  const isHeadless = (): boolean => adapter?.isHeadless(context.env, harnessProcess) ?? false;
  const common = { adapter, harnessProcess, isLeftAlone: isLeftAlone(settings, context, isHeadless) };
  if (!adapter) return { ...common, ...inspectCaller(context) };
  // The harness's own settings gave this server its name, so it is no command of the model's.
  if (context.as !== undefined)
    return { ...common, obstacle: inspectCaller(context).obstacle, caller: plainCaller(context) };

  const { name, conversationMeta, threadMeta, conversationVariable } = adapter;
  const caller = { ...plainCaller(context), harness: name };
  if (conversationMeta !== undefined) {
    const originOf = (id: string): ChatCaller | undefined => describeConversation(name, id, context);
    return { ...common, caller, conversationMeta, threadMeta, originOf };
  }
  return {
    ...common,
    chatOf: adapter.chats && ((call) => describeChat(call, adapter, harnessProcess, context)),
    caller: {
      ...caller,
      // The server of a cleared conversation starts before any hook has said that it goes on as the same agent.
      conversation: adapter.endsOnClear ? undefined : variable(context.env, conversationVariable),
      process: harnessProcess?.key,
    },
    obstacle: obstacleToJoining(adapter, harnessProcess, context.env),
  };
}
