import type { Feature } from '../feature.ts';
import { vaultHooks } from './hooks.ts';
import { addVault, removeVault, vaults } from './register.ts';
import { reportNote } from './report-note.ts';
import { recoverVaults, reportVault, serveVault, vaultNotes, vaultWork } from './serve-vault.ts';
import { submitVaultCommand, vaultCommand } from './submit-command.ts';
import { startControllers, type VaultRuntime } from './vault-host.ts';

/** Tasks that are notes in a folder of Markdown files. */
export const vaultsFeature = {
  handlers: {
    addVault,
    removeVault,
    vaults,
    reportNote,
    reportVault,
    serveVault,
    vaultNotes,
    vaultWork,
    submitVaultCommand,
    vaultCommand,
  },
  hooks: vaultHooks,
  recover: recoverVaults,
  startSiteWork: startControllers,
} satisfies Feature<VaultRuntime>;
