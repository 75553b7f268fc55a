import type { NoteReport } from '@crewline/protocol';
import type { Change, VaultCommandRecord, VaultRecord } from '@crewline/store';
import { agentOrOperator } from '../../core/agents/operator.ts';
import { bulletList, busNotice } from '../../core/mail/bus-notice.ts';
import type { Batch } from '../../engine/batch.ts';
import { commandIdOf, commandStatusOf, putCommand, sentenceOf } from './command-record.ts';
import { notePath } from './vault-record.ts';

type Answer = Omit<NonNullable<NoteReport['command']>, 'id'>;

/** Stores one vault's answer. A sender who is no longer waiting gets the outcome by mail. */
export async function answerCommand(
  batch: Batch,
  before: VaultCommandRecord,
  vault: VaultRecord,
  { result, file, reason }: Answer,
  warnings: readonly string[] = [],
): Promise<Change[]> {
  const outcome = {
    vault: vault.name,
    result,
    note: file === undefined ? null : notePath(vault, file),
    reason: reason ?? null,
  };
  const awaiting = new Set(before.awaiting);
  awaiting.delete(vault.name);
  const record = {
    ...before,
    awaiting: [...awaiting],
    outcomes: [...before.outcomes, outcome],
    warnings: [...before.warnings, ...warnings],
  };
  const status = commandStatusOf(record);
  if (!record.isUnattended || status === commandStatusOf(before)) return [putCommand(record, outcome)];

  const id = commandIdOf(record.number);
  const notice = busNotice(batch, await agentOrOperator(batch, record.by), {
    subject: `The vault command ${id} ${status === 'done' ? 'is done' : 'has failed'}`,
    body: `${id}, your ${record.command.operation} that was queued, has its outcome.\n\n${bulletList([...record.outcomes.map(sentenceOf), ...record.warnings])}\n`,
    priority: status === 'done' && record.warnings.length === 0 ? 'low' : 'normal',
  });
  return [putCommand(record, outcome), ...notice];
}

/** Running such a command again could count a vote twice, so its sender is told and decides. */
export async function failCommandsInDoubt(batch: Batch, vault: VaultRecord): Promise<Change[]> {
  const reason =
    'The bus was restored from a backup in which this was queued. It may have run since: look at the note.';
  const changes: Change[] = [];
  for (const number of await batch.read((store) => store.listCommandsAwaiting(vault.name))) {
    const command = await batch.read((store) => store.findVaultCommand(number));
    if (command?.isInDoubt)
      changes.push(
        ...(await answerCommand(batch, { ...command, isUnattended: true }, vault, { result: 'refused', reason })),
      );
  }
  return changes;
}
