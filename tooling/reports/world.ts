export { createWorld } from '../../apps/cli/test/support/world.ts';
