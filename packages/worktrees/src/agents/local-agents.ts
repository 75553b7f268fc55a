// The guard asks no daemon, so each conversation's hooks keep a small file that says who it is and where it works.
import fs from 'node:fs';
import path from 'node:path';
import { isProcessAlive, processWithKey } from '@crewline/harness';
import { writeAtomically, type Home } from '@crewline/home';
import { conversationFile } from '@crewline/identity';
import { lstat, namesIn, readState } from '../files.ts';

export interface ConversationState {
  /** Null until the bus has answered one of its hooks. */
  alias: string | null;
  /** The key of the process whose end is the agent's end. */
  process: string | null;
  worktree: string | null;
  hasLeft: boolean;
}

export interface LocalConversation extends ConversationState {
  /** Each of its files has this path, with an extension. */
  base: string;
  /** Its alias, or else a name that no alias can be. */
  agent: string;
  isLive: boolean;
}

const DAY_MS = 24 * 60 * 60_000;
const WITHOUT_ALIAS = '~';

export const conversationsFolder = (home: Home): string => path.join(home.hookState, 'conversations');

export function baseOf(home: Home, harness: string, conversation: string): string {
  return conversationFile(conversationsFolder(home), harness, conversation);
}

export function provisionalName(base: string): string {
  return WITHOUT_ALIAS + path.basename(base);
}

export function aliasOf(agent: string | null): string | null {
  return agent?.startsWith(WITHOUT_ALIAS) ? null : agent;
}

/** Every hook calls this, and nearly all find nothing to write. */
export function updateConversation(base: string, news: Partial<ConversationState>): void {
  const before = readState(`${base}.json`) as ConversationState | undefined;
  const after = JSON.stringify({ alias: null, process: null, worktree: null, hasLeft: false, ...before, ...news });
  if (after !== JSON.stringify(before)) writeAtomically(`${base}.json`, after);
}

/** The one that changed last comes last. */
export function listConversations(home: Home): LocalConversation[] {
  return namesIn(conversationsFolder(home))
    .filter((name) => name.endsWith('.json'))
    .map((name) => path.join(conversationsFolder(home), name))
    .map((file) => ({ file, writtenAt: lstat(file)?.mtimeMs ?? 0 }))
    .sort((a, b) => a.writtenAt - b.writtenAt)
    .flatMap(({ file, writtenAt }) => {
      const state = readState(file) as ConversationState | undefined;
      if (!state) return [];
      const base = file.slice(0, -'.json'.length);
      const isLive = !state.hasLeft && (state.process === null ? Date.now() - writtenAt < DAY_MS : runs(state.process));
      return { ...state, base, agent: state.alias ?? provisionalName(base), isLive };
    });
}

function runs(key: string): boolean {
  return isProcessAlive(Number.parseInt(key)) && processWithKey(key) !== undefined;
}

/** The worktree that each live agent works in. After `/clear` an agent has a newer conversation, which decides. */
export function liveAgents(conversations: readonly LocalConversation[]): Map<string, string | null> {
  const agents = new Map<string, string | null>();
  for (const { agent, worktree, isLive, hasLeft } of conversations) {
    if (isLive) agents.set(agent, worktree);
    else if (hasLeft) agents.delete(agent);
  }
  return agents;
}

/** Removes the files of conversations that have been over for a day. */
export function forgetOldConversations(home: Home, conversations: readonly LocalConversation[]): void {
  const live = new Set(conversations.filter(({ isLive }) => isLive).map(({ base }) => base));
  for (const file of namesIn(conversationsFolder(home)).map((name) => path.join(conversationsFolder(home), name))) {
    const isOld = Date.now() - (lstat(file)?.mtimeMs ?? Infinity) > DAY_MS;
    if (isOld && !live.has(file.replace(/\.\w+$/, ''))) fs.rmSync(file, { force: true });
  }
}
