import fs from 'node:fs';
import { commonDirectoryOf, findWorkingTree, GitReader, type WorkingTree } from '@crewline/git';
import { BusError, isFinalStatus, isSubmittedStatus, type Agent, type Task } from '@crewline/protocol/wire';
import { briefOf, checkHarness, type Runner } from '@crewline/runner';
import { surveyMachine, transferChanges } from '@crewline/worktrees';
import { showChange } from '../commands/show-change.ts';
import type { Session } from '../program/session.ts';
import { ownRunner } from './own-runner.ts';
import { startAgents, stopAgents } from './spawn.ts';

export interface HandoffOptions {
  to?: string;
  spawn?: string;
}

const TELLING_SECONDS = 60;
const POLL_SECONDS = 1;

export async function handoff(session: Session, id: string, { to, spawn }: HandoffOptions): Promise<void> {
  if ((to === undefined) === (spawn === undefined))
    throw new BusError('bad_usage', 'Give either --to TARGET or --spawn HARNESS.');
  const { bus, env, output } = session;
  const { runner, warnings } = await ownRunner(session);
  const { task } = await bus.task({ id });
  if (task.status === 'completed' || isSubmittedStatus(task.status))
    throw new BusError(
      'task_refused',
      `The task ${task.id} is ${task.status}, so there is no work to hand over. Send it back first.`,
    );

  // Whatever can fail is tried before the holder is disturbed.
  const harness = spawn?.toLowerCase();
  const checked = harness === undefined ? undefined : checkHarness(runner, harness, 'turn');
  const [alias, ...others] = to === undefined ? [] : (await bus.resolve({ target: to })).aliases;
  if (others.length > 0 || (alias !== undefined && alias === task.holder))
    throw new BusError(
      'invalid_input',
      `A task is handed to one other agent. Name one, or run: crewline task reassign ${task.id} TARGET`,
    );
  const tree = worktreeOf(runner, task);
  if (checked) await output.aside([checked.allowance]);

  const holder = (await bus.agents({})).agents.find(
    (agent) => agent.alias === task.holder && !isFinalStatus(task.status),
  );
  if (holder) await output.whileWaiting(`Stopping ${holder.alias}`, release(session, task, holder));
  const note = await briefOf(runner, task, 'by your user');

  if (harness !== undefined) {
    if ((await bus.task({ id })).task.status !== 'open')
      await bus.updateTask({ id, status: 'open', note: `Handed over to ${harness}.` });
    const where = tree ? { folder: tree.root } : undefined;
    await startAgents(session, runner, [
      { harness, prompt: note, task: { id, as: 'worker' }, where, takesOverFrom: task.holder ?? undefined },
    ]);
  } else if (alias !== undefined) {
    if (tree) transferChanges(surveyMachine(env), new GitReader(tree, env), task.holder, alias);
    warnings.push(...(await bus.reassignTask({ id, target: alias, note })).warnings);
  }
  await showChange(session, {
    task: (await bus.task({ id })).task,
    warnings: [...warnings, ...(checked?.warnings ?? [])],
  });
}

/** A path from the bus is followed only within the person's own repository. */
function worktreeOf({ folder }: Runner, { id, git }: Task): WorkingTree | undefined {
  if (!git) return undefined;
  const [own, theirs] = [folder, git.worktree].map((each) => (fs.existsSync(each) ? findWorkingTree(each) : undefined));
  if (!theirs || (own && commonDirectoryOf(own.gitDirectory) === commonDirectoryOf(theirs.gitDirectory))) return theirs;
  throw new BusError('outside_project', `The work on ${id} is in another repository, ${git.worktree}. Run this there.`);
}

/** Makes sure that the holder has stopped working on it, so that two agents never work in one worktree. */
async function release(session: Session, { id }: Task, { alias, spawned }: Agent): Promise<void> {
  const { bus } = session;
  if (spawned) {
    await stopAgents(session, alias);
    return;
  }
  const body = `Stop working on ${id} now, and leave its files as they are. It is being handed to another agent.`;
  const { message } = await bus.send({ to: [alias], priority: 'urgent', subject: `Stop working on ${id}`, body });
  for (let waited = 0; waited < TELLING_SECONDS; waited += POLL_SECONDS) {
    // One that is in no turn reads this before it does anything else.
    const activity = (await bus.agents({})).agents.find((agent) => agent.alias === alias)?.activity;
    if (activity !== 'working' && activity !== 'needs_permission') return;
    if ((await bus.receipts({ id: message.id, wait: POLL_SECONDS })).pending.length === 0) return;
  }
  throw new BusError(
    'timed_out',
    `${alias} is in the middle of a turn, and has not read that it is to stop. It still holds ${id}. Interrupt it, and run this again.`,
  );
}
