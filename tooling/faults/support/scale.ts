/** `npm run test:faults` runs in full. Otherwise each fault gets one short round. */
export const IS_FULL = process.env.CREWLINE_FAULTS === 'full';

/** Fixes every random choice, though not how the processes interleave. */
export const SEED = Number(process.env.CREWLINE_FAULTS_SEED ?? 1);
