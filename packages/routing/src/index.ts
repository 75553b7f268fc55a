export {
  LEGACY_DEFAULT_VAULT,
  shouldProcess,
  shouldProcessFrontmatterCommand,
  shouldProcessResult,
} from './should-process.ts';
export { validateVaultName, VaultNameError } from './vault-name.ts';
