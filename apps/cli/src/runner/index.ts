export { handoff, type HandoffOptions } from './handoff.ts';
export { run, type RunOptions } from './run.ts';
export { spawn, stop, supervise, type SpawnOptions } from './spawn.ts';
