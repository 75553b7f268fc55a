import type { AmqDependencies } from './amq/amq-host.ts';
import { amqFeature } from './amq/index.ts';
import { crewsFeature } from './crews/index.ts';
import { pruningFeature } from './pruning/index.ts';
import type { PruningDependencies } from './pruning/retention.ts';
import { vaultsFeature } from './vaults/index.ts';
import type { VaultDependencies } from './vaults/vault-host.ts';

export const FEATURES = [vaultsFeature, amqFeature, crewsFeature, pruningFeature] as const;

export type FeatureDependencies = VaultDependencies & AmqDependencies & PruningDependencies;
