export { createWorld, CREWLINE, worldWith } from '../../../apps/cli/test/support/world.ts';
