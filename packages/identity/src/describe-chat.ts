import type { HarnessAdapter, McpCall, ProcessInfo } from '@crewline/harness';
import { locateHome, readSettings } from '@crewline/home';
import { BusError, type Caller, type Place } from '@crewline/protocol/wire';
import { readFirstFolder } from './conversation-files.ts';
import { plainCaller, type CallContext } from './describe-caller.ts';
import { isLeftAlone, isNamed } from './left-alone.ts';
import { detectPlace } from './project/detect-place.ts';

export interface ChatCaller {
  caller: Caller;
  place: Place | undefined;
  cwd: string | undefined;
}

/**
 * Who made a call of an MCP server that several chats share. A chat may work in another project than the server's own
 * folder is in. Undefined if the server calls as itself.
 */
export function describeChat(
  call: McpCall,
  { name, chats }: HarnessAdapter,
  harness: ProcessInfo | undefined,
  server: CallContext,
): ChatCaller | undefined {
  const home = locateHome(server.env);
  const chat = chats?.claim(home, call, { parent: harness?.key, isNamed: isNamed(server) });
  if (!chat) return undefined;

  return callerIn(chat.cwd ?? server.cwd, name, chat.conversation, server);
}

/** The same where each call names its conversation. Undefined unless a hook has seen that begin in another folder. */
export function describeConversation(
  harness: string,
  conversation: string,
  server: CallContext,
): ChatCaller | undefined {
  const cwd = readFirstFolder(locateHome(server.env), harness, conversation);
  return cwd === undefined || cwd === server.cwd ? undefined : callerIn(cwd, harness, conversation, server);
}

function callerIn(cwd: string | undefined, harness: string, conversation: string, server: CallContext): ChatCaller {
  const context = { ...server, cwd };
  if (isLeftAlone(readSettings(locateHome(server.env)), context)) {
    throw new BusError(
      'not_joined',
      'Crewline is switched off in this chat\'s project, so nothing was done. Only your user should change that, with "crewline on".',
    );
  }
  return {
    caller: { ...plainCaller(context), harness, conversation },
    place: cwd === undefined ? undefined : detectPlace(cwd),
    cwd,
  };
}
