import type { ShellOrigin } from './caller.ts';
import { BusError } from './errors.ts';

// Each window of a tmux server that a coding agent started has that agent's variables, and a person may work in one.

const WAY_OUT =
  'If you are a person in a shell of your own, clear the inherited variables with: eval "$(crewline unset)"';

/** The end of a refusal. A command that is seen to run inside its harness is an agent's, and is shown no way out. */
export function wayOutOf(shell: ShellOrigin | undefined): string {
  return shell && shell.pid === undefined ? ` ${WAY_OUT}` : '';
}

/** `cause` completes "This command has …". */
export function inheritedVariables(cause: string): BusError {
  return new BusError('inherited_variables', `This command has ${cause}, so nothing was done. ${WAY_OUT}`);
}
