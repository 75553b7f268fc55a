/**
 * For a process that lives as long as its conversation and does little. The compilers and a growing nursery would be a
 * sixth of its memory.
 */
export function staySmall(): void {
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  for (const flag of ['--no-opt', '--no-sparkplug', '--semi-space-growth-factor=1']) setFlagsFromString(flag);
}
