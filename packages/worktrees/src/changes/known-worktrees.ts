import path from 'node:path';
import { findWorkingTree, type WorkingTree } from '@crewline/git';
import { readCalls } from '../agents/call-log.ts';
import type { LocalConversation } from '../agents/local-agents.ts';
import type { Machine } from '../machine.ts';
import { listRecords } from './change-record.ts';

/** Those in which these conversations work, or have lately used an edit tool. */
export function worktreesOf(conversations: readonly LocalConversation[]): WorkingTree[] {
  const edited = readCalls(conversations, 0).flatMap(({ edits = [] }) => edits.map(({ file }) => path.dirname(file)));
  return treesAt([...conversations.flatMap(({ worktree }) => worktree ?? []), ...edited]);
}

/** Every worktree on this machine in which an agent may have changes. */
export function knownWorktrees({ home, conversations }: Machine): WorkingTree[] {
  const inUse = worktreesOf(conversations.filter(({ isLive }) => isLive)).map(({ root }) => root);
  return treesAt([...listRecords(home).map(({ worktree }) => worktree), ...inUse]);
}

function treesAt(folders: string[]): WorkingTree[] {
  const trees = [...new Set(folders)].flatMap((folder) => findWorkingTree(folder) ?? []);
  return [...new Map(trees.map((tree) => [tree.root, tree])).values()];
}
