export { runController, type Activity } from './controller/run-controller.ts';
export { locateVault } from './folder/locate-vault.ts';
export type { VaultBus } from './controller/context.ts';
