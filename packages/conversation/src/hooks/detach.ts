import type { HarnessAdapter } from '@crewline/harness';
import type { Host } from '../host.ts';

/** Starts `crewline hook HARNESS MODE JSON`, to outlive this hook. */
export function detach(
  { name }: HarnessAdapter,
  mode: '--sentinel' | '--replay' | '--review',
  order: object,
  { env, commandFor }: Host,
): void {
  const [program, ...args] = commandFor('hook', name, mode, JSON.stringify(order));
  // It must hold none of the hook's pipes, or the harness would wait for it.
  process
    .getBuiltinModule('node:child_process')
    .spawn(program, args, { cwd: '/', env, detached: true, stdio: 'ignore' })
    .unref();
}
