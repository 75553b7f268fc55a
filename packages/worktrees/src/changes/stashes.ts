// All worktrees of a repository share one stash, and git does not record who pushed an entry.
import fs from 'node:fs';
import path from 'node:path';
import type { GitReader } from '@crewline/git';
import { writeAtomically, type Home } from '@crewline/home';
import { readFollowUp, type FollowUp } from '../agents/follow-up.ts';
import { lstat, namesIn, readState } from '../files.ts';
import type { Machine } from '../machine.ts';

/** An entry that is pushed later than this after a command began is not taken to be that command's. */
const MAX_PUSH_DELAY_MS = 10 * 60_000;

/** A commit's time has whole seconds. */
const SECOND_MS = 1000;

const KEPT_MS = 30 * 24 * 60 * 60_000;

const folderOf = (home: Home): string => path.join(home.worktrees, 'stashes');

function isPushedBy({ stashesBefore, at }: FollowUp, stash: { commit: string; at: number }): boolean {
  const isNew = stashesBefore !== undefined && !stashesBefore.includes(stash.commit);
  return isNew && stash.at >= at - SECOND_MS && stash.at <= at + MAX_PUSH_DELAY_MS;
}

/** Newest first, each with the agent that pushed it, if that is known. */
export function listStashes(
  { home, conversations }: Machine,
  git: GitReader,
): { commit: string; agent: string | null }[] {
  // A command that pushes, tests and pops is still running while its entry is at risk.
  const running = conversations.flatMap(({ base, agent }) => {
    const followUp = readFollowUp(base);
    return followUp?.repository === git.repository ? { agent, followUp } : [];
  });
  return git.stashes().map((stash) => {
    const recorded = readState(path.join(folderOf(home), stash.commit)) as string | undefined;
    const agent = recorded ?? running.find(({ followUp }) => isPushedBy(followUp, stash))?.agent ?? null;
    return { commit: stash.commit, agent };
  });
}

/** Records the entries that a command has pushed as its agent's. */
export function recordStashes({ home }: Machine, git: GitReader, agent: string, followUp: FollowUp): void {
  if (followUp.stashesBefore === undefined) return;
  for (const { commit } of git.stashes().filter((stash) => isPushedBy(followUp, stash))) {
    const file = path.join(folderOf(home), commit);
    if (!lstat(file)) writeAtomically(file, JSON.stringify(agent));
  }
  for (const file of namesIn(folderOf(home)).map((name) => path.join(folderOf(home), name)))
    if (Date.now() - (lstat(file)?.mtimeMs ?? Infinity) > KEPT_MS) fs.rmSync(file, { force: true });
}
