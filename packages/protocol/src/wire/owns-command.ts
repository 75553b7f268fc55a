import { shouldProcess, shouldProcessFrontmatterCommand, shouldProcessResult } from '@crewline/routing';
import type { VaultCommand } from '../schemas/vault-command.ts';

/** Asks `routing` the question that goes with the command's operation. */
export function ownsCommand(vaultName: string, command: VaultCommand): boolean {
  if (command.operation === 'update') return shouldProcessResult(command, vaultName);
  if (command.operation === 'create-task') return shouldProcess(command, vaultName);
  return shouldProcessFrontmatterCommand(command.targetVault, vaultName);
}
