import { BusError, quote, type BusEvent, type CommandStanding } from '@crewline/protocol';
import type { Change, VaultCommandRecord } from '@crewline/store';
import type { ProjectScope } from '../../core/access/project-scope.ts';
import { toTime } from '../../engine/clock.ts';
import type { View } from '../../engine/view.ts';
import { unknownVault, vaultStateOf } from './vault-record.ts';

type Outcome = CommandStanding['outcomes'][number];

export const commandIdOf = (number: number): string => `c${number}`;
export const commandNumberOf = (id: string): number => Number(/^c([1-9]\d{0,14})$/i.exec(id)?.[1] ?? 0);

export async function findCommand(view: View, id: string): Promise<VaultCommandRecord> {
  const number = commandNumberOf(id);
  const command = await view.read((store) => store.findVaultCommand(number));
  if (command) return command;
  if (number > 0 && number < (await view.read((store) => store.lastVaultCommandNumber())))
    throw new BusError('pruned', `The command ${id} was answered, and has been pruned. Look at its note.`, { id });
  throw new BusError('unknown_command', `No vault command has the id ${quote(id)}. Use the one that submit gave.`, {
    id,
  });
}

export function putCommand(record: VaultCommandRecord, outcome?: Outcome): Change {
  const { number, command, by, projects } = record;
  const event: BusEvent = {
    type: outcome ? 'vault.outcome' : 'vault.command',
    command: commandIdOf(number),
    operation: command.operation,
    taskIdentifier: command.taskIdentifier,
    by,
    projects,
    outcome,
  };
  return { type: 'put-vault-command', command: record, event };
}

export function commandStatusOf({ outcomes, awaiting }: VaultCommandRecord): CommandStanding['status'] {
  if (outcomes.some(({ result }) => result === 'written' || result === 'unchanged')) return 'done';
  return awaiting.length > 0 ? 'queued' : 'failed';
}

export async function describeCommand(view: View, record: VaultCommandRecord): Promise<CommandStanding> {
  const { number, command, by, submittedAt, outcomes } = record;
  const vaults = await Promise.all(record.awaiting.map((name) => view.read((store) => store.findVault(name))));
  return {
    id: commandIdOf(number),
    operation: command.operation,
    taskIdentifier: command.taskIdentifier,
    by,
    submitted: toTime(submittedAt),
    status: commandStatusOf(record),
    outcomes,
    awaiting: vaults.flatMap((vault) => (vault ? [{ vault: vault.name, state: vaultStateOf(vault) }] : [])),
  };
}

export function sentenceOf({ vault, result, note, reason }: Outcome): string {
  if (result === 'not_found') return `${vault} has no such note.`;
  if (result === 'refused') return `${vault} refused it: ${reason ?? ''}`;
  return `${vault} ${result === 'written' ? 'wrote' : 'had nothing to change in'} ${quote(note ?? '')}.`;
}

/** The error that a failed command is to whoever asks for its outcome. */
export async function failureOf(view: View, actor: ProjectScope, command: CommandStanding): Promise<BusError> {
  const refusals = command.outcomes.filter(({ result }) => result === 'refused');
  if (refusals.length > 0)
    return new BusError('note_refused', `The vault ${refusals.map(sentenceOf).join(' ')}`, { command });

  const asked = command.outcomes.map(({ vault }) => vault).join(' or ');
  const cause = `No note in ${asked} has the identifier ${quote(command.taskIdentifier)}.`;
  const { message, details } = await unknownVault(view, actor, cause);
  return new BusError('unknown_note', message, { ...details, command });
}
