import path from 'node:path';
import { findWorkingTree } from '@crewline/git';
import { logText } from '../agents/call-log.ts';
import { agentOf, type Machine } from '../machine.ts';
import { readRecord } from './change-record.ts';

/** Whether another live agent may have changed one of these files, in any worktree. It runs no git, and may say yes wrongly. */
export function mayBeShared(machine: Machine, base: string, files: readonly string[]): boolean {
  const { home, conversations, live } = machine;
  const own = agentOf(machine, base);
  const others = conversations.filter(({ agent, isLive }) => isLive && agent !== own);
  if (others.length === 0) return false;

  const trees = files.flatMap((file) => findWorkingTree(path.dirname(file))?.root ?? []);
  const paths = files.flatMap((file) => trees.map((root) => path.relative(root, file)));
  const mentions = (text: string): boolean => paths.some((file) => text.includes(JSON.stringify(file).slice(1, -1)));
  if (others.some((other) => mentions(logText(other.base)))) return true;

  const worktrees = new Set([...trees, ...others.flatMap(({ worktree }) => worktree ?? [])]);
  return [...worktrees]
    .flatMap((worktree) => readRecord(home, worktree).files)
    .some(
      (file) =>
        paths.includes(file.path) && file.editors.some(({ agent }) => agent && agent !== own && live.has(agent)),
    );
}
