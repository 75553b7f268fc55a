import path from 'node:path';
import { findWorkingTree, worktreesBeside, type WorkingTree } from '@crewline/git';
import { readCalls, type Call } from '../agents/call-log.ts';
import type { LocalConversation } from '../agents/local-agents.ts';
import type { Machine } from '../machine.ts';
import { listRecords } from './change-record.ts';

/** Those in which these conversations work, have lately used an edit tool, or may have run a command. */
export function worktreesOf(conversations: readonly LocalConversation[]): WorkingTree[] {
  return treesAt(
    conversations.flatMap((conversation) => {
      const { worktree } = conversation;
      const calls = readCalls([conversation], 0);
      const edited = calls.flatMap(({ edits = [] }) => edits.map(({ file }) => path.dirname(file)));
      return worktree === null ? edited : [worktree, ...edited, ...namedBeside(worktree, calls)];
    }),
  );
}

/**
 * The repository's other worktrees that a shell command names or runs in, as after `git worktree add ../fix`. Parsing a
 * whole turn's commands would take too long for a hook, so this goes by folder names, and may give one too many.
 */
function namedBeside(worktree: string, calls: readonly Call[]): string[] {
  const own = findWorkingTree(worktree);
  const others = own ? worktreesBeside(own).filter(({ root }) => root !== worktree) : [];
  if (others.length === 0) return [];
  const text = calls.map(({ folder, command }) => (command === undefined ? '' : `${folder} ${command}`)).join(' ');
  // The path of its own worktree may lead through another's.
  const rest = text.replaceAll(`${worktree}/`, ' ').replaceAll(`${worktree} `, ' ');
  const words = ` ${rest} `.replace(/[\s/'"=;&|()]/g, ' ');
  return others.map(({ root }) => root).filter((root) => words.includes(` ${path.basename(root)} `));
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
