import type { AgentRecord, Change, SessionRecord } from '@crewline/store';
import { teammateOf, type Caller } from '../../engine/caller.ts';
import type { View } from '../../engine/view.ts';
import { agentOfToken } from '../access/agent-tokens.ts';
import type { Runtime } from '../runtime.ts';

// A conversation is known by its id, and by its harness's process where that outlives the id or there is no id.

/** Each teammate's are apart, so that knowing another's id is of no use. */
function keyOf(caller: Caller, kind: 'id' | 'process', value: string | undefined): string | undefined {
  if (caller.harness === undefined || value === undefined) return undefined;
  const teammate = teammateOf(caller);
  return `${teammate === undefined ? '' : `@${teammate} `}${caller.harness} ${kind} ${value}`;
}

async function boundTo(view: View, key: string | undefined): Promise<AgentRecord | undefined> {
  const alias = key === undefined ? undefined : await view.read((store) => store.findConversation(key));
  return alias === undefined ? undefined : view.agent(alias);
}

export function isInConversation({ harness, conversation, process }: Caller): boolean {
  return harness !== undefined && (conversation !== undefined || process !== undefined);
}

/** A token outranks the id, so every conversation that has one is that token's agent. */
export async function agentById(view: View, caller: Caller): Promise<AgentRecord | undefined> {
  return (await agentOfToken(view, caller)) ?? boundTo(view, keyOf(caller, 'id', caller.conversation));
}

export function agentByProcess(view: View, caller: Caller): Promise<AgentRecord | undefined> {
  return boundTo(view, keyOf(caller, 'process', caller.process));
}

export async function agentOfConversation(view: View, caller: Caller): Promise<AgentRecord | undefined> {
  return (await agentById(view, caller)) ?? agentByProcess(view, caller);
}

/** With `isTakeover`, the conversations that had this alias before lose it, so that no two ever share it. */
export function bind(caller: Caller, alias: string, isTakeover: boolean): Change[] {
  // A binding would outlive the token, and act for its agent without it.
  if (caller.token !== undefined) return [];
  const keys = [keyOf(caller, 'id', caller.conversation), keyOf(caller, 'process', caller.process)];
  return [
    ...(isTakeover ? [{ type: 'unbind-conversations', alias } as const] : []),
    ...keys.flatMap((conversation): Change[] =>
      conversation === undefined ? [] : [{ type: 'bind-conversation', conversation, alias }],
    ),
  ];
}

export function newSession({ harness = '', conversation, process, shell, grant }: Caller): SessionRecord {
  return {
    harness,
    conversation: conversation ?? null,
    process: process ?? null,
    isHooked: false,
    isBriefed: false,
    hasQuit: false,
    activity: null,
    reportsPermission: false,
    pane: null,
    ...(shell && { isShell: true }),
    // A call with a token may come from another machine.
    ...(!grant && shell?.pid !== undefined && { pid: shell.pid }),
  };
}

/**
 * Whether an alias from the environment was meant for another conversation: one that is still live, from which this one
 * inherited it, or an earlier one of the same shared process, whose environment this one got.
 */
export function belongsElsewhere({ session, presence }: AgentRecord, caller: Caller): boolean {
  if (!session || !isInConversation(caller)) return false;
  return presence === 'online' || (session.isHooked && session.process === caller.process);
}

/** Where nothing shows whether a conversation still runs, it keeps its alias for this long after its last call. */
const UNWATCHED_HOLD_MS = 60 * 60_000;

/** Whether a conversation without hooks has this agent, and may still be running. No connection holds its alias. */
export function isHeldWithoutHooks(
  { isProcessAlive, store }: Runtime,
  { session, presence, lastActiveAt }: AgentRecord,
  now: number,
): boolean {
  if (!session || session.isHooked || presence === 'departed') return false;
  if (session.pid !== undefined && !isProcessAlive(session.pid)) return false;
  // A process that several conversations share outlives each of them, and another daemon's pid cannot be checked.
  const hasOwnProcess = !store.isShared && session.pid !== undefined && session.process !== null;
  return hasOwnProcess || (session.isShell === true && now - (lastActiveAt ?? 0) < UNWATCHED_HOLD_MS);
}
