// Everything here runs git, and so is loaded only by a hook that needs it.
import { findWorkingTree, type WorkingTree } from '@crewline/git';
import { MARK } from '@crewline/harness';
import { inert, shortHash } from '@crewline/helpers';
import { readSettings, type Environment } from '@crewline/home';
import { takesPart } from '@crewline/identity';
import { toBusError, type Bus } from '@crewline/protocol/wire';
import {
  agentOf,
  aliasOf,
  forgetOldConversations,
  inspectWorktree,
  readerFor,
  readFollowUp,
  recordStashes,
  removeFollowUp,
  reportChanges,
  rotateLog,
  surveyMachine,
  takeSnapshot,
  worktreesOf,
  type Inspection,
  type Machine,
} from '@crewline/worktrees';
import { skippedText } from '../git-guard/guard-text.ts';

export { guardCommand } from '../git-guard/guard-command.ts';

export interface Review {
  env: Environment;
  /** Of the conversation's files. */
  base: string;
  /** Where the conversation works, which decides the project that is reported. */
  folder: string;
  /** More folders whose worktrees to look at. */
  also?: string[];
  /** The call that has just ended, if the guard has left a follow-up for it. */
  endedCall?: string;
  endsTurn?: boolean;
  deadline?: number;
}

export interface Reviewed {
  /** For the person. */
  notes: string[];
  /** Tells the bus what was found. */
  report: (bus: Pick<Bus, 'reportChanges'>) => Promise<void>;
}

/**
 * Brings the record of a conversation's worktrees up to date, and at the end of a turn takes their snapshots. It throws
 * if its deadline passes, so that the caller can hand the work over.
 */
export function reviewChanges({ env, base, folder, also = [], endedCall, endsTurn, deadline }: Review): Reviewed {
  const machine = surveyMachine(env, deadline);
  const agent = agentOf(machine, base);
  const followUp = readFollowUp(base);
  const isFollowed = followUp !== undefined && (endsTurn === true || followUp.call === endedCall);
  const followed = isFollowed ? findWorkingTree(followUp.worktree) : undefined;
  if (followed && followUp) recordStashes(machine, readerFor(machine, followed), agent, followUp);
  if (isFollowed) removeFollowUp(base);

  const own = worktreesOf(machine.conversations.filter((each) => each.base === base));
  const more = [...also.flatMap((each) => findWorkingTree(each) ?? []), ...(followed ? [followed] : [])];
  const settings = readSettings(machine.home);
  const trees = [...new Map([...own, ...more].map((tree) => [tree.root, tree])).values()].filter(({ root }) =>
    takesPart(settings, root, env),
  );

  const notes: string[] = [];
  const failures: { worktree: string; reason: string }[] = [];
  for (const tree of trees) {
    try {
      const inspection = inspectWorktree(machine, readerFor(machine, tree));
      if (endsTurn) notes.push(...snapshotTurn(machine, agent, tree, inspection));
    } catch (error) {
      if (!endsTurn || Date.now() >= (deadline ?? Infinity)) throw error;
      const reason = inert(toBusError(error).message);
      failures.push({ worktree: tree.root, reason });
      notes.push(`${MARK} This turn's work has no snapshot. ${reason}`);
    }
  }
  if (endsTurn) {
    rotateLog(base);
    forgetOldConversations(machine.home, machine.conversations);
  }

  // While a cause lasts, the person gets one mail a day for each worktree.
  const notices = failures.map((failure) => ({
    id: `${shortHash(failure.worktree)} ${new Date().toDateString()}`,
    kind: 'snapshot_failed' as const,
    ...failure,
  }));
  return {
    notes,
    report: async (bus) => (trees.length > 0 ? reportChanges(machine, bus, folder, { notices }) : undefined),
  };
}

function snapshotTurn(machine: Machine, agent: string, { root }: WorkingTree, { git, status }: Inspection): string[] {
  const order = { ...status, git, worktree: root, reason: 'end of a turn', agent: aliasOf(agent) };
  const { snapshot, newlySkipped } = takeSnapshot(machine, { ...order, onlyIfChanged: true });
  return snapshot && newlySkipped.length > 0
    ? [`${MARK} The snapshot ${snapshot.id} lacks ${skippedText(newlySkipped)}.`]
    : [];
}
