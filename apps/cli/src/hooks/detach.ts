import type { HarnessAdapter } from '@crewline/harness';
import { ownCommand } from '../installation.ts';
import type { Environment } from '../program/session.ts';

/** Starts `crewline hook HARNESS MODE JSON`, to outlive this hook. */
export function detach(
  { name }: HarnessAdapter,
  mode: '--sentinel' | '--replay',
  order: object,
  env: Environment,
): void {
  const [program, ...args] = ownCommand('hook', name, mode, JSON.stringify(order));
  // It must hold none of the hook's pipes, or the harness would wait for it.
  process
    .getBuiltinModule('node:child_process')
    .spawn(program, args, { cwd: '/', env, detached: true, stdio: 'ignore' })
    .unref();
}
