export { landingWorld } from '../../../apps/cli/test/support/landing.ts';
export { createWorld, CREWLINE, worldWith } from '../../../apps/cli/test/support/world.ts';

/** The `NODE_OPTIONS` that load a file of this suite into the built product. */
export const preloading = (file: string) => `--require ${JSON.stringify(file)}`;
