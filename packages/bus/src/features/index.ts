import type { AmqDependencies } from './amq/amq-host.ts';
import { amqFeature } from './amq/index.ts';
import { crewsFeature } from './crews/index.ts';
import { pruningFeature } from './pruning/index.ts';
import type { PruningDependencies } from './pruning/retention.ts';
import { vaultsFeature } from './vaults/index.ts';
import type { VaultDependencies } from './vaults/vault-host.ts';
import { webFeature } from './web/index.ts';
import type { WebDependencies } from './web/serve-web.ts';

export const FEATURES = [vaultsFeature, amqFeature, crewsFeature, pruningFeature, webFeature] as const;

export type FeatureDependencies = VaultDependencies & AmqDependencies & PruningDependencies & WebDependencies;
