import type { Feature } from '../feature.ts';
import { prune } from './prune.ts';
import { enforceRetention, type PruningRuntime } from './retention.ts';

/** Dropping what is old, when the operator asks or `retention` is set. */
export const pruningFeature = {
  handlers: { prune },
  jobs: [enforceRetention],
} satisfies Feature<PruningRuntime>;
