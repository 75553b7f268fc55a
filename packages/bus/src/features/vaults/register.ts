import {
  BusError,
  DEFAULT_VAULT_WAIT_SECONDS,
  quote,
  toBusError,
  type Output,
  type ParsedInput,
} from '@crewline/protocol';
import { validateVaultName } from '@crewline/routing';
import type { Change, VaultRecord } from '@crewline/store';
import { requireOperator } from '../../core/access/require-human.ts';
import { identify, projectOf, type Actor } from '../../core/agents/actor.ts';
import { projectNamed } from '../../core/agents/projects.ts';
import type { Call, Runtime } from '../../core/runtime.ts';
import type { Batch } from '../../engine/batch.ts';
import { answerCommand } from './answer-command.ts';
import type { VaultRuntime } from './vault-host.ts';
import { describeVault, putVault, requireVault, vaultsKnownTo, vaultStateOf } from './vault-record.ts';

type Registration = Pick<VaultRecord, 'name' | 'place' | 'runBy'> & { project: string | undefined };

function checkName(name: string): void {
  try {
    validateVaultName(name);
  } catch (error) {
    throw toBusError(error);
  }
}

/** The record for a vault that is new, back after its removal, or named again as it is. */
export async function planRegistration(
  batch: Batch,
  actor: Actor,
  { name, place, runBy, project: named }: Registration,
): Promise<{ vault: VaultRecord; changes: Change[]; isNew: boolean }> {
  checkName(name);
  const before = await batch.read((store) => store.findVault(name));
  const known = before?.isRemoved ? undefined : before;
  if (known && (known.place.taskFolder !== place.taskFolder || known.runBy !== runBy)) {
    const server = known.runBy === 'daemon' ? 'the daemon' : `vault run on ${known.place.host}`;
    throw new BusError(
      'vault_taken',
      `The vault ${name} is ${quote(known.place.taskFolder)}, served by ${server}. Choose another name, or first: crewline vault remove ${name}`,
      { vault: name },
    );
  }
  if (!known) await refuseSharedFolder(batch, place);

  const projectName = named ?? known?.project ?? (await projectOf(batch, actor));
  const folder = actor.kind === 'operator' ? actor.folder : undefined;
  const project = projectName === null ? undefined : await projectNamed(batch, projectName, folder);
  const vault: VaultRecord = {
    controller: null,
    health: null,
    intent: null,
    folderId: null,
    position: await batch.read((store) => store.lastVaultCommandNumber()),
    ...known,
    name,
    place,
    runBy,
    project: project?.name ?? null,
    isRemoved: false,
  };
  return { vault, changes: project?.changes ?? [], isNew: !known };
}

async function refuseSharedFolder(batch: Batch, place: VaultRecord['place']): Promise<void> {
  const owner = (await batch.read((store) => store.listVaults())).find(
    ({ place: theirs }) =>
      theirs.host === place.host && (theirs.folder === place.folder || theirs.taskFolder === place.taskFolder),
  );
  if (!owner) return;
  throw new BusError(
    'vault_taken',
    `The folder ${quote(place.folder)} belongs to the vault ${owner.name}. Choose another folder, or first: crewline vault remove ${owner.name}`,
    { vault: owner.name },
  );
}

export async function addVault(
  runtime: VaultRuntime,
  { name, folder, taskDir, project }: ParsedInput<'addVault'>,
  { caller, signal }: Call,
): Promise<Output<'addVault'>> {
  const { view, vaultHost } = runtime;
  const actor = await requireOperator(view, caller, 'add a vault');
  const place = await vaultHost.locate(folder, taskDir);
  const needsController = await runtime.write(async (batch) => {
    const { vault, changes, isNew } = await planRegistration(batch, actor, { name, place, project, runBy: 'daemon' });
    return {
      changes: [...changes, putVault({ site: runtime.site, ...vault }, isNew ? 'vault.added' : undefined)],
      result: isNew,
    };
  });
  if (needsController) vaultHost.serve(name, place);

  const hasLooked = async (): Promise<boolean> => vaultStateOf(await requireVault(view, name)) !== 'starting';
  await runtime.journal.until('vaults', hasLooked, { timeoutMs: DEFAULT_VAULT_WAIT_SECONDS * 1000, signal });
  const vault = await describeVault(view, await requireVault(view, name));
  return { vault, warnings: vault.outage === null ? [] : [vault.outage] };
}

export async function vaults({ view }: Runtime, _input: unknown, { caller }: Call): Promise<Output<'vaults'>> {
  const listed = await vaultsKnownTo(view, await identify(view, caller));
  return { vaults: await Promise.all(listed.map((vault) => describeVault(view, vault))) };
}

export function removeVault(
  runtime: Runtime,
  { name }: ParsedInput<'removeVault'>,
  { caller }: Call,
): Promise<Output<'removeVault'>> {
  return runtime.write(async (batch) => {
    await requireOperator(batch, caller, 'remove a vault');
    const before = await requireVault(batch, name);
    const vault: VaultRecord = { ...before, isRemoved: true, controller: null, health: null, intent: null };
    const changes = [putVault(vault, 'vault.removed')];

    const dropped = await batch.read((store) => store.listCommandsAwaiting(name));
    for (const number of dropped) {
      const command = await batch.read((store) => store.findVaultCommand(number));
      const reason = 'The vault was removed before it answered.';
      if (command) changes.push(...(await answerCommand(batch, command, vault, { result: 'refused', reason })));
    }
    const warnings = dropped.length > 0 ? [`Queued commands that have failed with it: ${dropped.length}.`] : [];
    return { changes, result: { vault: await describeVault(batch, vault), warnings } };
  });
}
