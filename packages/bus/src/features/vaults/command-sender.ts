import { BusError, type WriteIntent } from '@crewline/protocol';
import type { VaultRecord } from '@crewline/store';
import { storedAllowedProjectsOf } from '../../core/access/owners.ts';
import { workAudienceOf } from '../../core/access/visibility.ts';
import { recognise, type Sender } from '../../core/agents/actor.ts';
import { isTaskVisible } from '../../core/tasks/task-record.ts';
import type { View } from '../../engine/view.ts';
import { findCommand } from './command-record.ts';
import { taskOfNote } from './note-record.ts';

/** Whose deed a change of a note is, however much later it comes: this sender's, or else the operator's. */
export async function senderNamed(view: View, by: string | undefined): Promise<Sender> {
  const actor = (await recognise(view, { agent: by })) as Sender;
  return { ...actor, allowedProjects: await storedAllowedProjectsOf(view, actor) };
}

/** Checked just before the write, since the note may have got its task while the command was queued. */
export async function checkReach(view: View, vault: VaultRecord, { receipt }: WriteIntent): Promise<void> {
  if (!receipt.command) return;
  const sender = await senderNamed(view, (await findCommand(view, receipt.command.id)).by);
  // A script on the socket that gives a name of its own could as well give none, and be the operator.
  if (sender.kind === 'outsider') return;
  const note = await view.read((store) => store.findNote({ vault: vault.name, identifier: receipt.identifier }));
  const task = note && (await taskOfNote(view, note));
  if (!task || isTaskVisible(task, await workAudienceOf(view, sender))) return;
  throw new BusError('not_visible', `${sender.alias} may not see the task of that note.`);
}
