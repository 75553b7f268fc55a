import type { NoteReport, Output, ParsedInput } from '@crewline/protocol';
import type { Change, NoteRecord, VaultRecord } from '@crewline/store';
import type { Sender } from '../../core/agents/actor.ts';
import type { Call, Runtime } from '../../core/runtime.ts';
import type { Batch } from '../../engine/batch.ts';
import { answerCommand } from './answer-command.ts';
import { findCommand } from './command-record.ts';
import { senderNamed } from './command-sender.ts';
import { followDeletion, followNote } from './follow-note.ts';
import { dueFor, toNoteLink } from './note-record.ts';
import { vaultOfController } from './serve-vault.ts';
import { putVault } from './vault-record.ts';

/** A report says how things stand, not what changed, so a repeated one changes nothing. */
export async function reportNote(
  runtime: Runtime,
  input: ParsedInput<'reportNote'>,
  call: Call,
): Promise<Output<'reportNote'>> {
  const record = await runtime.write(async (batch) => {
    const vault = await vaultOfController(batch, input, call);
    const command = input.command && (await findCommand(batch, input.command.id));
    const isRepeated = command !== undefined && command.number <= vault.position;
    const { identifier } = input;
    const known = await batch.read((store) => store.findNote({ vault: vault.name, identifier }));
    // What a command does to a task is its sender's deed, however much later. Only a person's edit is the operator's.
    const by =
      command?.by ?? (known?.refusal && known.assignee === input.note?.assignee ? known.refusedFor : undefined);
    const sender = await senderNamed(batch, by);
    const isFirst = known?.taskFolder === null;
    const followed = await follow(batch, vault, sender, known, isRepeated ? { identifier } : input);
    const { record: note, changes, warning } = followed;

    if (command && input.command && !isRepeated) {
      const warnings = [input.note && note?.refusal, warning].filter((each) => typeof each === 'string');
      changes.push(...(await answerCommand(batch, command, vault, input.command, warnings)));
    }
    // A new note has no event of its own, and whoever created its task may be waiting for it.
    const event = input.note && note?.task && isFirst ? 'vault.state' : undefined;
    if (command || input.shown || event)
      changes.push(
        putVault({ ...vault, intent: null, position: Math.max(vault.position, command?.number ?? 0) }, event),
      );
    return { changes, result: note };
  });
  return record ? { link: toNoteLink(record), due: await dueFor(runtime.view, record) } : { link: null, due: null };
}

async function follow(
  batch: Batch,
  vault: VaultRecord,
  sender: Sender,
  known: NoteRecord | undefined,
  { identifier, note, shown }: NoteReport,
): Promise<{ record: NoteRecord | undefined; changes: Change[]; warning?: string }> {
  const key = { vault: vault.name, identifier };
  const isUnwritten = known?.taskFolder === null;
  if (note === undefined || (note === null && (!known || isUnwritten))) return { record: known, changes: [] };

  const unheard = { file: null, status: null, assignee: '', digest: null, refusal: null, taskFolder: null, task: null };
  const heard = known ?? { ...key, ...unheard, steps: 0 };
  const dropSteps = (upTo: number): Change => ({ type: 'drop-note-steps', note: key, upTo });
  if (note && shown) {
    const { status, assignee, steps, digest } = note;
    const task = heard.task && { number: heard.task.number, status: shown.status, target: shown.target };
    const refusal = assignee === heard.assignee ? heard.refusal : null;
    const record = { ...heard, status, assignee, steps, digest, refusal, task, isUntrue: undefined };
    return { record, changes: [{ type: 'put-note', note: record }, dropSteps(shown.step)] };
  }

  const edit = { vault, heard, sender };
  const { record, changes, warning } = note ? await followNote(batch, edit, note) : await followDeletion(batch, edit);
  if (JSON.stringify(record) !== JSON.stringify(known)) changes.push({ type: 'put-note', note: record });
  if (!note) changes.push(dropSteps(Number.MAX_SAFE_INTEGER));
  return { record, changes, warning };
}
