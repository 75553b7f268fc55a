import type { VaultPlace } from '@crewline/protocol';
import type { Runtime } from '../../core/runtime.ts';
import { isOfThisSite } from '../feature.ts';
import { putVault } from './vault-record.ts';

export interface VaultDependencies {
  /** Runs the controllers of the vaults on this daemon's machine. */
  vaultHost: {
    /** Refuses a folder that cannot be served. */
    locate: (folder: string, taskDir: string) => Promise<VaultPlace>;
    serve: (name: string, place: VaultPlace) => void;
  };
}

export type VaultRuntime = Runtime & VaultDependencies;

export async function startControllers(runtime: VaultRuntime): Promise<void> {
  const { site, vaultHost } = runtime;
  const own = await runtime.write(async (batch) => {
    const all = await batch.read((store) => store.listVaults());
    const vaults = all.filter((vault) => vault.runBy === 'daemon' && isOfThisSite(runtime, vault));
    const moved = vaults.filter((vault) => vault.site !== site);
    return { changes: moved.map((vault) => putVault({ ...vault, site })), result: vaults };
  });
  for (const { name, place } of own) vaultHost.serve(name, place);
}
