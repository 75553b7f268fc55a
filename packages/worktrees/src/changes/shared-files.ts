import path from 'node:path';
import { findWorkingTree } from '@crewline/git';
import { logText } from '../agents/call-log.ts';
import type { LocalConversation } from '../agents/local-agents.ts';
import { agentOf, type Machine } from '../machine.ts';
import { readRecord } from './change-record.ts';

/**
 * The worktrees in which another live agent may have changed one of these files, by its path from the root. It runs no
 * git, and may name one too many.
 */
export function worktreesSharing(machine: Machine, base: string, files: readonly string[]): string[] {
  const { home, conversations, live } = machine;
  const own = agentOf(machine, base);
  const others = conversations.filter(({ agent, isLive }) => isLive && agent !== own);
  if (others.length === 0) return [];

  const edited = files.flatMap((file) => {
    const root = findWorkingTree(path.dirname(file))?.root;
    return root === undefined ? [] : { root, path: path.relative(root, file) };
  });
  const isInLog = (other: LocalConversation): boolean => {
    const text = logText(other.base);
    return edited.some((file) => text.includes(JSON.stringify(file.path).slice(1, -1)));
  };
  const isInRecord = (worktree: string): boolean =>
    readRecord(home, worktree)
      .files.filter((file) => edited.some((each) => each.path === file.path))
      .some(({ editors }) => editors.some(({ agent }) => agent !== null && agent !== own && live.has(agent)));

  const rootsOf = (some: LocalConversation[]): string[] => some.flatMap(({ worktree }) => worktree ?? []);
  const recorded = [...new Set([...edited.map(({ root }) => root), ...rootsOf(others)])].filter(isInRecord);
  return [...new Set([...recorded, ...rootsOf(others.filter(isInLog))])];
}
