import { locateHome, type Environment, type Home } from '@crewline/home';
import type { ShellOrigin } from '@crewline/protocol/wire';
import {
  baseOf,
  listConversations,
  liveAgents,
  provisionalName,
  type LocalConversation,
} from './agents/local-agents.ts';

/** This machine's agents, as they were when this was made. */
export interface Machine {
  env: Environment;
  home: Home;
  conversations: LocalConversation[];
  /** The worktree of each live agent. */
  live: Map<string, string | null>;
  /** For a hook, which must hand slow work over: the time at which to give up. */
  deadline?: number;
}

export function surveyMachine(env: Environment, deadline?: number): Machine {
  const home = locateHome(env);
  const conversations = listConversations(home);
  return { env, home, conversations, live: liveAgents(conversations), deadline };
}

/** The name under which a conversation's changes are recorded. */
export function agentOf({ conversations }: Machine, base: string): string {
  return conversations.find((each) => each.base === base)?.agent ?? provisionalName(base);
}

/** The agent whose conversation a command runs in, or null for a person's. */
export function agentOfShell({ home, conversations }: Machine, shell: ShellOrigin | undefined): string | null {
  const base = shell?.conversation === undefined ? undefined : baseOf(home, shell.harness, shell.conversation);
  const isOwn = (each: LocalConversation): boolean => (base ? each.base === base : each.process === shell?.process);
  return conversations.findLast((each) => each.isLive && isOwn(each))?.agent ?? null;
}
