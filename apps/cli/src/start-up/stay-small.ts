// V8 sizes a heap for speed. These are set from within, since a harness or a service starts us without Node's flags.

const FIXED_NURSERY = '--semi-space-growth-factor=1';

/** For a process that lives as long as its conversation and does little, where the compilers are not worth their memory. */
export function staySmall(): void {
  setFlags(['--no-opt', '--no-sparkplug', FIXED_NURSERY]);
}

/** For the daemon, which gives a tenth of its top speed for a quarter of its memory. */
export function collectEarly(): void {
  setFlags(['--optimize-for-size', FIXED_NURSERY]);
}

function setFlags(flags: string[]): void {
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  for (const flag of flags) setFlagsFromString(flag);
}
