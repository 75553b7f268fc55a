import type { Change } from '@crewline/store';
import type { Runtime } from '../engine/runtime.ts';
import { putVault } from '../vaults/vault-record.ts';

/**
 * Starts the controllers and bridges that are this daemon's. Their folders are on one machine, so each stays with the
 * daemon that it was added through. A store that is not shared has only this one, wherever its home has moved.
 */
export async function startSiteWork(runtime: Runtime): Promise<void> {
  const { site, store, vaultHost, amqHost } = runtime;
  const isOurs = (work: { site?: string }): boolean => !store.isShared || (work.site ?? site) === site;
  const { vaults, links } = await runtime.write(async (batch) => {
    const vaults = (await batch.read((reader) => reader.listVaults())).filter(
      (vault) => vault.runBy === 'daemon' && isOurs(vault),
    );
    const links = (await batch.read((reader) => reader.listLinks())).filter(isOurs);
    const changes: Change[] = [
      ...vaults.filter((vault) => vault.site !== site).map((vault) => putVault({ ...vault, site })),
      ...links
        .filter((link) => link.site !== site)
        .map((link): Change => ({ type: 'put-link', link: { ...link, site }, event: undefined })),
    ];
    return { changes, result: { vaults, links } };
  });
  for (const { name, place } of vaults) vaultHost.serve(name, place);
  for (const { root } of links) void amqHost.serve(root);
}
