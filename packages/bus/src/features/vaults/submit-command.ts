import {
  BusError,
  ownsCommand,
  parseVaultCommand,
  quote,
  type Output,
  type ParsedInput,
  type VaultCommand,
} from '@crewline/protocol';
import type { VaultCommandRecord } from '@crewline/store';
import { refuseMember } from '../../core/access/edges.ts';
import type { ProjectScope } from '../../core/access/project-scope.ts';
import { isVisibleTo, projectsOf, workAudienceOf } from '../../core/access/visibility.ts';
import { identify, identifySender, projectOf, type Sender } from '../../core/agents/actor.ts';
import type { Call, Runtime } from '../../core/runtime.ts';
import type { Batch, Plan } from '../../engine/batch.ts';
import { once } from '../../engine/once.ts';
import type { View } from '../../engine/view.ts';
import {
  commandIdOf,
  commandStatusOf,
  describeCommand,
  failureOf,
  findCommand,
  putCommand,
  sentenceOf,
} from './command-record.ts';
import { isUp, unknownVault, vaultsKnownTo } from './vault-record.ts';

export async function submitVaultCommand(
  runtime: Runtime,
  { wait, ...fields }: ParsedInput<'submitVaultCommand'>,
  { caller, key, signal }: Call,
): Promise<Output<'submitVaultCommand'>> {
  const { view } = runtime;
  const command = parseVaultCommand(fields);
  const { id, actor } = await runtime.write(async (batch) => {
    const sender = await identifySender(batch, caller);
    refuseMember(sender, 'write to a vault');
    const { changes, result } = await once(batch, {
      caller: sender.alias,
      key,
      request: ['submitVaultCommand', command],
      decide: () => planCommand(batch, sender, command),
      outcomeOf: (first) => first,
      recall: async (first) => first,
    });
    return { changes, result: { id: result, actor: sender } };
  });

  async function isWaitOver(): Promise<boolean> {
    const { awaiting } = await findCommand(view, id);
    const vaults = await Promise.all(awaiting.map((name) => runtime.store.findVault(name)));
    return !vaults.some((vault) => vault && isUp(vault));
  }
  await runtime.journal.until('vaults', isWaitOver, { timeoutMs: wait * 1000, signal });
  const record = await findCommand(view, id);
  return answerWith(view, actor, commandStatusOf(record) === 'queued' ? await leaveQueued(runtime, id) : record);
}

async function planCommand(batch: Batch, sender: Sender, command: VaultCommand): Promise<Plan<string>> {
  const owners = (await vaultsKnownTo(batch, sender)).filter(({ name }) => ownsCommand(name, command));
  if (owners.length === 0) throw await unknownVault(batch, sender, `${whyUnowned(command)} Nothing was queued.`);

  const record: VaultCommandRecord = {
    number: await batch.nextNumber('lastVaultCommandNumber'),
    command,
    by: sender.alias,
    projects: projectsOf([sender.kind === 'agent' ? await projectOf(batch, sender) : null]),
    submittedAt: batch.now,
    awaiting: owners.map(({ name }) => name),
    outcomes: [],
    warnings: [],
    isUnattended: false,
  };
  return { changes: [putCommand(record)], result: commandIdOf(record.number) };
}

function whyUnowned(command: VaultCommand): string {
  const target = command.operation === 'update' ? command.frontmatter?.target_vault : command.targetVault || undefined;
  if (typeof target === 'string') return `No vault is called ${quote(target)}.`;
  return command.operation === 'create-task'
    ? 'Without a targetVault, a new note is for the legacy vault, which this bus does not have.'
    : 'No vault could take this command.';
}

/** Decided in a batch, so that an outcome is either in the answer or sent by mail. */
function leaveQueued(runtime: Runtime, id: string): Promise<VaultCommandRecord> {
  return runtime.write(async (batch) => {
    const command = { ...(await findCommand(batch, id)), isUnattended: true };
    const isQueued = commandStatusOf(command) === 'queued';
    return { changes: isQueued ? [{ type: 'put-vault-command', command, event: undefined }] : [], result: command };
  });
}

async function answerWith(
  view: View,
  actor: ProjectScope,
  record: VaultCommandRecord,
): Promise<Output<'vaultCommand'>> {
  const command = await describeCommand(view, record);
  if (command.status === 'failed') throw await failureOf(view, actor, command);
  const refusals = command.outcomes.filter(({ result }) => result === 'refused').map(sentenceOf);
  return { command, warnings: [...record.warnings, ...refusals] };
}

export async function vaultCommand(
  { view, journal }: Runtime,
  { id, wait }: ParsedInput<'vaultCommand'>,
  { caller, signal }: Call,
): Promise<Output<'vaultCommand'>> {
  const actor = await identify(view, caller);
  const { by, projects } = await findCommand(view, id);
  if (!isVisibleTo(await workAudienceOf(view, actor), [by], projects))
    throw new BusError('not_visible', `The command ${id} is neither yours nor your project's. Ask the operator.`);
  const hasOutcome = async (): Promise<boolean> => commandStatusOf(await findCommand(view, id)) !== 'queued';
  await journal.until('vaults', hasOutcome, { timeoutMs: wait * 1000, signal });
  return answerWith(view, actor, await findCommand(view, id));
}
