import { BusError, quote, type BusEvent, type Vault, type VaultState } from '@crewline/protocol';
import type { Change, VaultRecord } from '@crewline/store';
import { coversProject, type ProjectScope } from '../../core/access/project-scope.ts';
import type { View } from '../../engine/view.ts';

type VaultEventType = Extract<BusEvent['type'], 'vault.added' | 'vault.removed' | 'vault.state'>;

export function vaultStateOf({ controller, health, runBy, isRemoved }: VaultRecord): VaultState {
  if (isRemoved) return 'down';
  if (!controller?.daemon) return runBy === 'daemon' ? 'starting' : 'down';
  if (!health) return 'starting';
  return health.outage === null ? 'running' : 'outage';
}

/** Whether a caller who waits a little can expect it to act. */
export function isUp(vault: VaultRecord): boolean {
  return ['starting', 'running'].includes(vaultStateOf(vault));
}

export function putVault(vault: VaultRecord, type?: VaultEventType): Change {
  return { type: 'put-vault', vault, event: type && { type, vault: vault.name, state: vaultStateOf(vault) } };
}

export async function vaultsKnownTo(view: View, actor: ProjectScope): Promise<VaultRecord[]> {
  return (await view.read((store) => store.listVaults())).filter(({ project }) => coversProject(actor, project));
}

export async function unknownVault(view: View, actor: ProjectScope, cause: string): Promise<BusError> {
  const candidates = (await vaultsKnownTo(view, actor)).map(({ name }) => name);
  const known =
    candidates.length > 0 ? `The vaults are ${candidates.join(', ')}.` : 'There is none yet: see crewline vault add.';
  return new BusError('unknown_vault', `${cause} ${known}`, { candidates });
}

export async function requireVault(view: View, name: string, actor: ProjectScope = {}): Promise<VaultRecord> {
  const vault = await view.read((store) => store.findVault(name));
  if (vault && !vault.isRemoved && coversProject(actor, vault.project)) return vault;
  throw await unknownVault(view, actor, `No vault is called ${quote(name)}.`);
}

/** As the person sees it, from the vault's folder. */
export function notePath({ place }: VaultRecord, file: string): string {
  return place.taskDir === '.' ? file : `${place.taskDir}/${file}`;
}

export async function describeVault(view: View, vault: VaultRecord): Promise<Vault> {
  const { name, place, project, runBy } = vault;
  const { outage = null, notes = 0, problems = [], problemCount = 0 } = vault.health ?? {};
  const commands = await view.read((store) => store.listCommandsAwaiting(name));
  const behind = await view.read((store) => store.listNotesBehind(name));
  return {
    name,
    ...place,
    project,
    runBy,
    state: vaultStateOf(vault),
    backlog: commands.length + behind.length,
    outage,
    notes,
    problems: problems.map((problem) => ({ ...problem, note: notePath(vault, problem.note) })),
    problemCount,
  };
}
