import { MARK, type HookReply } from '@crewline/harness';
import { inert } from '@crewline/helpers';
import { readSettings, type Environment } from '@crewline/home';
import { toBusError } from '@crewline/protocol/wire';
import { agentOf, aliasOf, leaveFollowUp, surveyMachine, takeSnapshot, type Machine } from '@crewline/worktrees';
import { commandText, objectionText, pathsText, skippedText, unsavedText } from './guard-text.ts';
import { judgeLine, type Risk } from './judge-line.ts';

export interface ShellCall {
  /** Of its conversation's files. */
  base: string;
  id: string;
  command: string;
  folder: string;
}

/**
 * Denies a line that would harm another live agent's uncommitted work, and takes a snapshot before any other that is
 * destructive. It asks no daemon.
 */
export function guardCommand(env: Environment, { base, id, command, folder }: ShellCall): HookReply | undefined {
  const machine = surveyMachine(env);
  const caller = agentOf(machine, base);
  const isOn = readSettings(machine.home).gitGuard === 'on';
  // With the guard off nobody counts as another live agent, which leaves only the snapshots.
  const { objection, risks, followUp } = judgeLine(
    isOn ? machine : { ...machine, live: new Map() },
    caller,
    command,
    folder,
  );
  if (objection) {
    const text = objectionText(objection, folder);
    return isOn
      ? { denial: text }
      : { toUser: `${MARK} No snapshot could be taken before \`${commandText(objection.step)}\`.` };
  }

  const notes = risks.map((risk) => saveFirst(machine, caller, risk));
  const denial = notes.find((note) => note.denial !== undefined)?.denial;
  if (isOn && denial !== undefined) return { denial };
  if (followUp) {
    const { git, stashesBefore } = followUp;
    leaveFollowUp(base, {
      call: id,
      worktree: git.tree.root,
      repository: git.repository,
      at: Date.now(),
      stashesBefore,
    });
  }
  const text = notes.flatMap((note) => note.text ?? []).join('\n');
  return text === '' ? undefined : { toAgent: text, toUser: text };
}

function saveFirst(
  machine: Machine,
  caller: string,
  { worktree, step, discarded }: Risk,
): { text?: string; denial?: string } {
  const { git, status } = worktree;
  const reason = `before ${commandText(step)}`;
  try {
    const order = { ...status, git, worktree: git.tree.root, reason, agent: aliasOf(caller) };
    const { snapshot, skipped } = takeSnapshot(machine, order);
    if (!snapshot) return {};
    const lost = skipped.filter((file) => discarded.has(file.path));
    const lines = [
      discarded.size > lost.length &&
        `${MARK} \`${commandText(step)}\` discards changes that are not known to be this agent's: ${pathsText([...discarded])}. To get them back, run: crewline snapshot restore ${snapshot.id} PATH...`,
      skipped.length > 0 && `${MARK} The snapshot ${snapshot.id}, taken ${reason}, lacks ${skippedText(skipped)}.`,
    ].filter(Boolean);
    const why = `The snapshot lacks ${skippedText(lost)}.`;
    return {
      text: lines.length > 0 ? lines.join('\n') : undefined,
      denial:
        lost.length > 0
          ? unsavedText(
              step,
              lost.map((file) => file.path),
              why,
            )
          : undefined,
    };
  } catch (error) {
    const why = inert(toBusError(error).message);
    return {
      text: `${MARK} ${why} Nothing was saved ${reason}.`,
      denial: discarded.size > 0 ? unsavedText(step, [...discarded], why) : undefined,
    };
  }
}
